package assay.ir.llvm;

import java.util.List;

/** A basic block: never empty, and ended by its only terminator. */
public record Block(String label, List<Instruction> instructions) {
    public Operation.Terminator terminator() {
        return (Operation.Terminator) instructions.getLast().operation();
    }
}
