package assay.reducer.llvm.edit;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The operands of a function, each with its {@link Role}. */
public final class Uses {
    private Uses() {}

    /** Gives the value to use in place of an operand. */
    @FunctionalInterface
    public interface Edit {
        Value apply(Value value, Role role);
    }

    /** Edits each operand that is not fixed. */
    public static IrFunction rewrite(IrFunction function, Edit edit) {
        return visit(function, (value, role) -> role == Role.FIXED ? value : edit.apply(value, role));
    }

    /** The strictest role in which each local value is used. One that is unused has none. */
    public static Map<String, Role> roles(IrFunction function) {
        Map<String, Role> roles = new HashMap<>();
        visit(function, (value, role) -> {
            if (value instanceof Value.Local local) {
                roles.merge(local.name(), role, (a, b) -> a.compareTo(b) > 0 ? a : b);
            }
            return value;
        });
        return roles;
    }

    /** The values that only certain instructions may use, so that they cannot stand in for others. */
    public static Set<String> reserved(IrFunction function) {
        Set<String> names = new HashSet<>();
        for (IrFunction.Parameter parameter : function.parameters()) {
            if (parameter.attributes().contains(new Attribute.Word("swifterror"))) {
                names.add(parameter.name());
            }
        }
        for (Instruction instruction : function.instructions()) {
            if (instruction.operation().flags().contains(Flag.SWIFTERROR)) {
                names.add(requireNonNull(instruction.name()));
            }
        }
        return names;
    }

    /** Whether a block ends in a call whose result must be returned at once. */
    public static boolean endsInTailCall(Block block) {
        List<Instruction> all = block.instructions();
        for (Instruction instruction : all.subList(Math.max(0, all.size() - 3), all.size())) {
            if (instruction.operation() instanceof Operation.Call call
                    && (call.flags().contains(Flag.MUSTTAIL)
                            || (Intrinsics.called(call.site()) instanceof String name
                                    && name.startsWith("llvm.experimental.deoptimize")))) {
                return true;
            }
        }
        return false;
    }

    private static IrFunction visit(IrFunction function, Edit edit) {
        return function.withBlocks(Lists.map(function.blocks(), block -> {
            boolean tail = endsInTailCall(block);
            return new Block(
                    block.label(),
                    Lists.map(
                            block.instructions(),
                            instruction -> instruction.withOperation(visit(instruction.operation(), tail, edit))));
        }));
    }

    private static Operation visit(Operation operation, boolean tail, Edit edit) {
        boolean fixed = tail && (operation instanceof Operation.Return || operation instanceof Operation.Cast);
        if (operation instanceof Operation.Phi phi) {
            // Two edges from one block must bring the same value.
            Map<String, Value> chosen = new HashMap<>();
            return new Operation.Phi(
                    phi.flags(),
                    phi.type(),
                    Lists.map(
                            phi.incoming(),
                            in -> new Operation.Incoming(
                                    chosen.computeIfAbsent(
                                            in.block(), _ -> edit.apply(in.value(), Role.of(phi, 0, in.value()))),
                                    in.block())));
        }
        int[] index = {0};
        return Operands.map(
                operation, value -> edit.apply(value, fixed ? Role.FIXED : Role.of(operation, index[0]++, value)));
    }
}
