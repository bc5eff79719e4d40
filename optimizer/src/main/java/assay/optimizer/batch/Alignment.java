package assay.optimizer.batch;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Parser;
import assay.optimizer.Compiler;
import assay.optimizer.toolchain.Toolchain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Repeats on a source what {@code opt} does to a module as it reads it, so that both sides mean the same by a type. */
public final class Alignment {
    private Alignment() {}

    /** The source with the target's triple and data layout, and with opaque pointers if the target has them. */
    public static IrModule source(IrModule source, IrModule target) {
        IrModule aligned = source.withTriple(target.triple()).withDataLayout(target.dataLayout());
        boolean flushes =
                target.attributeGroups().values().stream().flatMap(List::stream).anyMatch(Alignment::isDenormalMode);
        return pointers(
                flushes
                        ? aligned.withSymbols(Lists.map(
                                List.copyOf(aligned.symbols().values()),
                                symbol -> withDenormalMode(source, symbol, target)))
                        : aligned,
                target);
    }

    /** The module after options and its triple have had their say, as on attributes and on the address space of functions. */
    public static IrModule asRead(Toolchain toolchain, List<String> arguments, IrModule module) {
        if (arguments.isEmpty() && (module.triple() == null || module.dataLayout() != null)) {
            return module;
        }
        List<Piece> read = Batch.compile(Compiler.verifier(toolchain).withArguments(arguments), module);
        return read.size() == 1 && read.getFirst() instanceof Piece.Compiled whole ? whole.target() : module;
    }

    /** An option gives this attribute to each function that has none. */
    private static Symbol withDenormalMode(IrModule source, Symbol symbol, IrModule target) {
        return symbol instanceof IrFunction function
                        && target.function(function.name()) instanceof IrFunction after
                        && source.expand(function.attributes()).stream().noneMatch(Alignment::isDenormalMode)
                ? function.withAttributes(Lists.concat(
                        function.attributes(),
                        Lists.filter(target.expand(after.attributes()), Alignment::isDenormalMode)))
                : symbol;
    }

    private static boolean isDenormalMode(Attribute attribute) {
        return attribute.name().contains("denormal-fp-math");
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
