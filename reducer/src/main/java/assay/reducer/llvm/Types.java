package assay.reducer.llvm;

import assay.ir.edit.Operands;
import assay.ir.llvm.DataLayout;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Translation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Replaces a type throughout: narrower integers, shorter vectors, {@code float}, and address space 0. */
final class Types implements Reduction<IrModule> {
    /** Each change is a run of its own and a walk over everything, so this waits for a small module. */
    private static final int LARGEST_MODULE = 200;

    private static final int[] WIDTHS = {8, 16, 32, 64};

    @Override
    public @Nullable IrModule apply(IrModule module, Picks picks) {
        if (module.instructionCount() > LARGEST_MODULE || DebugInfo.isPresent(module)) {
            return module;
        }
        for (UnaryOperator<Type> change : changes(module)) {
            if (picks.next()) {
                return Translation.of(module, change, UnaryOperator.identity());
            }
        }
        return module;
    }

    @Override
    public boolean combines() {
        return false;
    }

    private static List<UnaryOperator<Type>> changes(IrModule module) {
        Set<Integer> lengths = new TreeSet<>();
        Set<Integer> widths = new TreeSet<>();
        Set<Integer> spaces = new TreeSet<>();
        Set<Type> floats = new LinkedHashSet<>();
        for (Type type : used(module)) {
            if (type instanceof Type.Vector vector && !vector.scalable()) {
                lengths.add(vector.count());
            }
            switch (type.scalar()) {
                case Type.Int integer -> widths.add(integer.bits());
                case Type.Floating floating -> floats.add(floating);
                case Type.Pointer pointer -> spaces.add(pointer.addressSpace());
                default -> {}
            }
        }
        List<UnaryOperator<Type>> changes = new ArrayList<>();
        for (int from : lengths) {
            IntStream.of(0, 2, from / 2)
                    .distinct()
                    .filter(to -> to < from && to != 1)
                    .forEach(to ->
                            changes.add(type -> type instanceof Type.Vector(int count, boolean scalable, Type element)
                                            && count == from
                                            && !scalable
                                    ? (to == 0 ? element : new Type.Vector(to, false, element))
                                    : type));
        }
        for (int from : widths) {
            IntStream.of(WIDTHS)
                    .filter(to -> to < from)
                    .forEach(to -> changes.add(swap(new Type.Int(from), new Type.Int(to))));
        }
        floats.remove(Type.Floating.FLOAT);
        floats.forEach(from -> changes.add(swap(from, Type.Floating.FLOAT)));
        DataLayout layout = DataLayout.of(module);
        spaces.removeAll(List.of(0, layout.allocaSpace(), layout.programSpace()));
        // A triple may demand a space of allocas although no layout says so.
        module.instructions().forEach(instruction -> {
            if (instruction.operation() instanceof Operation.Alloca alloca) {
                spaces.remove(alloca.type().addressSpace());
            }
        });
        spaces.forEach(from ->
                changes.add(type -> type instanceof Type.Pointer pointer && pointer.addressSpace() == from
                        ? new Type.Pointer(0, pointer.pointee())
                        : type));
        return changes;
    }

    private static UnaryOperator<Type> swap(Type from, Type to) {
        return type -> type.equals(from) ? to : type;
    }

    private static Set<Type> used(IrModule module) {
        Set<Type> types = new LinkedHashSet<>();
        module.instructions().map(Instruction::operation).forEach(operation -> {
            types.add(operation.type());
            Operands.of(operation).forEach(operand -> types.add(operand.type()));
        });
        return types;
    }
}
