package assay.semantics.state;

import assay.ir.llvm.Instruction;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Set;

/**
 * A loop of the target that is run for one arbitrary trip.
 *
 * @param objects those that it is known to write
 * @param reach what else it may write
 * @param mustEnd whether running for ever would be undefined
 */
public record Cut(List<Instruction> phis, Set<Term> objects, int reach, boolean calls, boolean mustEnd) {
    public static final int NAMED = 0;
    /** All that unknown code can reach. */
    public static final int VISIBLE = 1;

    public static final int ANYWHERE = 2;
}
