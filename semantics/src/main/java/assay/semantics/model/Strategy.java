package assay.semantics.model;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How one attempt treats what cannot be run out in full.
 *
 * @param trips how many times a loop may go round, or a function recur, while that depends on the input
 * @param fuel how many instructions may run in loops and recursion
 * @param opaque the functions to call as unknown ones, although their bodies are known
 * @param induction null, or how to run one arbitrary trip of each loop in place of all of them
 * @param partners for an allocation of the source, the one of the target that stands for it, if not of the same name
 */
public record Strategy(
        int trips,
        long fuel,
        int vscale,
        Set<String> opaque,
        @Nullable Invariants induction,
        Map<String, String> partners) {
    public static final Strategy FIRST = new Strategy(1, 600, 1, Set.of(), null, Map.of());

    /** Whether to assume likely things of a loop's phis, and the names of those that have been found false. */
    public record Invariants(boolean assumed, Set<String> dropped) {}

    public boolean inductive() {
        return induction != null;
    }

    public boolean assumes(String invariant) {
        return induction != null && induction.assumed && !induction.dropped.contains(invariant);
    }

    public Strategy withTrips(int changed, long changedFuel) {
        return new Strategy(changed, changedFuel, vscale, opaque, induction, partners);
    }

    public Strategy withVscale(int changed) {
        return new Strategy(trips, fuel, changed, opaque, induction, partners);
    }

    public Strategy withOpaque(Set<String> changed) {
        return new Strategy(trips, fuel, vscale, changed, induction, partners);
    }

    public Strategy withInduction(Invariants changed) {
        return new Strategy(trips, fuel, vscale, opaque, changed, partners);
    }

    public Strategy withPartners(Map<String, String> changed) {
        return new Strategy(trips, fuel, vscale, opaque, induction, changed);
    }
}
