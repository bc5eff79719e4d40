package assay.semantics.check;

import assay.ir.llvm.Instruction;
import java.util.List;
import java.util.Map;

/**
 * An input on which the target does something that the source cannot.
 *
 * @param arguments each argument by its name, such as {@code %x} to {@code i8 127}
 * @param memory a line for each object, and for each result of an unknown call, that matters
 * @param source what the source does, such as {@code i8 -128}
 * @param target what the target does instead, such as {@code poison}
 * @param needsUndef whether an argument or a byte of memory is undef, because no input without one was found
 */
public record Counterexample(
        Map<String, String> arguments,
        List<String> memory,
        String source,
        String target,
        List<Step> sourceTrace,
        List<Step> targetTrace,
        boolean needsUndef) {

    /** An instruction that ran, and its value; empty if it has none, or {@code undefined behaviour: ...}. */
    public record Step(Instruction instruction, String value) {}
}
