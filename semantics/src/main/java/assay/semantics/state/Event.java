package assay.semantics.state;

import assay.ir.llvm.Instruction;
import assay.semantics.model.Lane;
import assay.semantics.model.Side;
import assay.semantics.term.Term;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something that the outside sees: a call, a volatile or atomic access, or the end of the function.
 *
 * @param kind what must be the same on both sides, such as the callee and the types
 * @param key what its results are functions of
 * @param before the state just before it
 * @param view which bytes it can read
 * @param writes all that may have been written before it
 */
public record Event(
        Side side,
        String kind,
        Term key,
        State before,
        List<Lane> operands,
        Function<Place, Term> view,
        List<Extent> writes,
        @Nullable Instruction instruction) {
    public static final String RETURN = "return";
    public static final String UNWIND = "unwind";
    public static final String HALT = "halt";
    /** The start of the kind of each call. */
    public static final String CALL = "call ";
}
