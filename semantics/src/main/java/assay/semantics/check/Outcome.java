package assay.semantics.check;

import assay.semantics.prove.Tier;
import org.jspecify.annotations.Nullable;

/**
 * The result of checking one pair.
 *
 * @param reason how the target goes wrong, the bound, or why there is no answer; empty for a proof
 * @param vacuous proved, and the source is undefined or poison on every input
 * @param tier the last tier that ran
 */
public record Outcome(
        Verdict verdict,
        String reason,
        boolean vacuous,
        Tier tier,
        @Nullable Counterexample counterexample) {
    static Outcome of(Verdict verdict, String reason, Tier tier) {
        return new Outcome(verdict, reason, false, tier, null);
    }
}
