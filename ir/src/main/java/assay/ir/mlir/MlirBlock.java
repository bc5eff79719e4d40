package assay.ir.mlir;

import java.util.List;

/** A block, whose label is its own within its region. */
public record MlirBlock(String label, List<Val> arguments, List<Op> operations) {
    public MlirBlock withOperations(List<Op> changed) {
        return new MlirBlock(label, arguments, changed);
    }

    public MlirBlock withArguments(List<Val> changed) {
        return new MlirBlock(label, changed, operations);
    }
}
