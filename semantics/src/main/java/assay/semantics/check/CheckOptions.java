package assay.semantics.check;

import assay.semantics.model.Rules;
import java.time.Duration;

/**
 * How to check.
 *
 * @param timeout the limit for one pair
 * @param undefInputs whether an argument without {@code noundef} may be undef
 * @param poisonInputs whether it may be poison
 * @param explain whether to make a counterexample small and trace it, and to look for vacuous proofs. Without this,
 *     a refutation has a reason only.
 */
public record CheckOptions(Duration timeout, boolean undefInputs, boolean poisonInputs, boolean explain, Rules rules) {
    public static final CheckOptions DEFAULT = new CheckOptions(Duration.ofSeconds(2), true, true, true, Rules.LATEST);
}
