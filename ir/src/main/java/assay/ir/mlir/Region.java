package assay.ir.mlir;

import java.util.List;

/** The blocks of a region, entry first. A declaration has none. */
public record Region(List<MlirBlock> blocks) {
    public static Region of(List<Val> arguments, List<Op> operations) {
        return new Region(List.of(new MlirBlock("entry", arguments, operations)));
    }
}
