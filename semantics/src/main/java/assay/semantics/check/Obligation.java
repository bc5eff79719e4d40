package assay.semantics.check;

import assay.semantics.term.Term;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One way in which the target could fail to refine the source.
 *
 * @param broken where it does
 * @param certain whether that refutes the transformation, and does not merely prevent a proof
 * @param source what the source does there, if that is more than its result
 * @param target likewise
 */
record Obligation(
        Term broken,
        String reason,
        boolean certain,
        @Nullable Function<Display, String> source,
        @Nullable Function<Display, String> target) {
    Obligation(Term broken, String reason, boolean certain) {
        this(broken, reason, certain, null, null);
    }

    Obligation with(Term changed) {
        return new Obligation(changed, reason, certain, source, target);
    }
}
