package assay.semantics.run;

import assay.ir.llvm.Instruction;
import assay.ir.llvm.Value;
import org.jspecify.annotations.Nullable;

/** How a run ended. */
public sealed interface RunResult {
    /**
     * It returned.
     *
     * @param value null for void
     * @param chose whether another run could give another result, as after freezing poison
     */
    record Returned(@Nullable Value value, boolean chose) implements RunResult {}

    /** Its behaviour became undefined at this instruction. */
    record Undefined(Instruction at, String reason) implements RunResult {}

    /** It trapped, unwound, or ran past the limit. */
    record Stopped(String reason) implements RunResult {}

    /** It reached something that has no model, or code that is not in the module. */
    record Unsupported(String reason) implements RunResult {}
}
