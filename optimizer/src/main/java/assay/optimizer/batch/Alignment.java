package assay.optimizer.batch;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Parser;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Repeats on a source what {@code opt} does to a module as it reads it, so that both sides mean the same by a type. */
public final class Alignment {
    private Alignment() {}

    /** The source with the target's triple and data layout, and with opaque pointers if the target has them. */
    public static IrModule source(IrModule source, IrModule target) {
        IrModule aligned = source.withTriple(target.triple()).withDataLayout(target.dataLayout());
        return pointers(aligned, target);
    }

    /** The module with opaque pointers, if it has typed ones and the other does not. */
    public static IrModule pointers(IrModule module, IrModule other) {
        return hasTypedPointers(module) && !hasTypedPointers(other) && firstPointer(other) != null
                ? Parser.withOpaquePointers(module)
                : module;
    }

    private static boolean hasTypedPointers(IrModule module) {
        return firstPointer(module) instanceof Type.Pointer pointer && pointer.pointee() != null;
    }

    private static @Nullable Type firstPointer(IrModule module) {
        for (IrFunction function : module.definitions()) {
            for (Type type : Lists.concat(function.signature().parameters(), List.of(function.result()))) {
                if (type.scalar() instanceof Type.Pointer) {
                    return type.scalar();
                }
            }
            for (Block block : function.blocks()) {
                for (Instruction instruction : block.instructions()) {
                    for (Value operand : Operands.of(instruction.operation())) {
                        if (operand.type().scalar() instanceof Type.Pointer) {
                            return operand.type().scalar();
                        }
                    }
                }
            }
        }
        return null;
    }
}
