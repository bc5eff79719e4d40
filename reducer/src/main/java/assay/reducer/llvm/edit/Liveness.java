package assay.reducer.llvm.edit;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Operands;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Backward slices: what an edit leaves without a purpose goes with it. */
public final class Liveness {
    private Liveness() {}

    /** Whether an instruction does something besides giving its result. */
    public static boolean hasEffect(Operation operation) {
        return switch (operation) {
            case Operation.Call call -> Intrinsics.called(call.site()) == null || !Role.isOrdinary(call.type());
            case Operation.Load load ->
                load.atomicity() != null || !load.flags().isEmpty();
            case Operation.Store _, Operation.Fence _, Operation.CmpXchg _, Operation.AtomicRmw _, Operation.VaArg _ ->
                true;
            default -> isStructural(operation);
        };
    }

    /** Whether its block cannot do without it. */
    public static boolean isStructural(Operation operation) {
        return operation instanceof Operation.Terminator
                || operation instanceof Operation.LandingPad
                || operation instanceof Operation.Pad;
    }

    /** The edited function less what was needed before the edit and is not now. Dead code stays: a bug may need it. */
    public static IrFunction sweep(IrFunction before, IrFunction edited) {
        Set<String> used = Uses.roles(before).keySet();
        Set<String> needed = needed(before, i -> hasEffect(i.operation()) || !used.contains(i.name()));
        return slice(edited, i -> hasEffect(i.operation()) || !needed.contains(i.name()));
    }

    /** The function with only the roots and what they use. Each instruction is asked about once, in order. */
    public static IrFunction slice(IrFunction function, Predicate<Instruction> isRoot) {
        BitSet roots = new BitSet();
        int[] at = {0, 0};
        Set<String> needed = needed(function, instruction -> {
            roots.set(at[0], isRoot.test(instruction));
            return roots.get(at[0]++);
        });
        return Rewrite.instructions(function, i -> roots.get(at[1]++) || needed.contains(i.name()) ? i : null);
    }

    private static Set<String> needed(IrFunction function, Predicate<Instruction> isRoot) {
        Map<String, Operation> definitions = new HashMap<>();
        Deque<Operation> pending = new ArrayDeque<>();
        for (Instruction instruction : function.instructions()) {
            if (isRoot.test(instruction)) {
                pending.add(instruction.operation());
            } else if (instruction.name() != null) {
                definitions.put(instruction.name(), instruction.operation());
            }
        }
        Set<String> needed = new HashSet<>();
        while (!pending.isEmpty()) {
            for (Value operand : Operands.of(pending.pop())) {
                if (operand instanceof Value.Local local
                        && needed.add(local.name())
                        && definitions.get(local.name()) instanceof Operation definition) {
                    pending.add(definition);
                }
            }
        }
        return needed;
    }
}
