package assay.semantics.model;

import java.util.Map;
import java.util.Set;

/**
 * How one attempt treats what cannot be run out in full.
 *
 * @param trips how many times a loop may go round, or a function recur, while that depends on the input
 * @param fuel how many instructions may run in loops and recursion
 * @param opaque the functions to call as unknown ones, although their bodies are known
 * @param inductive whether to run one arbitrary trip of each loop, in place of all of them
 * @param partners for an allocation of the source, the one of the target that stands for it, if not of the same name
 */
public record Strategy(
        int trips, long fuel, int vscale, Set<String> opaque, boolean inductive, Map<String, String> partners) {
    public static final Strategy FIRST = new Strategy(2, 4_000, 1, Set.of(), false, Map.of());

    public Strategy withTrips(int changed, long changedFuel) {
        return new Strategy(changed, changedFuel, vscale, opaque, inductive, partners);
    }

    public Strategy withVscale(int changed) {
        return new Strategy(trips, fuel, changed, opaque, inductive, partners);
    }

    public Strategy withOpaque(Set<String> changed) {
        return new Strategy(trips, fuel, vscale, changed, inductive, partners);
    }

    public Strategy withInduction() {
        return new Strategy(trips, fuel, vscale, opaque, true, partners);
    }

    public Strategy withPartners(Map<String, String> changed) {
        return new Strategy(trips, fuel, vscale, opaque, inductive, changed);
    }
}
