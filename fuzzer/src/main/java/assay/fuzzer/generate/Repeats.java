package assay.fuzzer.generate;

import assay.ir.edit.Operands;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Computes again what the function has computed, in the same branch or another: work for value numbering. */
final class Repeats {
    private Repeats() {}

    static void earlier(Draft draft) {
        if (!draft.history.isEmpty()) {
            again(draft, List.of(draft.dice.pick(draft.history)));
        }
    }

    /** Emits these instructions again, each using the copies before it, as far as their operands reach here. */
    static void again(Draft draft, List<Instruction> instructions) {
        Map<Value, Value> copies = new HashMap<>();
        for (Instruction instruction : instructions) {
            Operation operation = Operands.map(instruction.operation(), value -> copies.getOrDefault(value, value));
            if (!isRepeatable(operation) || !Operands.of(operation).stream().allMatch(draft.scope::reaches)) {
                continue;
            }
            Value copy =
                    draft.emit(vary(draft, operation), draft.dice.percent(50) ? instruction.metadata() : List.of());
            if (instruction.name() != null) {
                Value original = new Value.Local(copy.type(), instruction.name());
                copies.put(original, copy);
                draft.places.put(copy, Pointers.place(draft, original));
            }
        }
    }

    private static boolean isRepeatable(Operation operation) {
        return switch (operation) {
            case Operation.Terminator _, Operation.Phi _, Operation.Alloca _, Operation.LandingPad _ -> false;
            case Operation.Call call ->
                !(call.site().callee() instanceof Value.Global callee
                        && (callee.name().equals("free") || callee.name().startsWith("llvm.lifetime")));
            default -> true;
        };
    }

    /** Copies that differ a little test what a pass keeps when it merges them. */
    private static Operation vary(Draft draft, Operation operation) {
        return switch (operation) {
            case Operation.Binary binary ->
                new Operation.Binary(binary.op(), Arithmetic.flags(draft, binary.op()), binary.left(), binary.right());
            case Operation.ICmp compare
            when draft.dice.percent(60) ->
                draft.dice.percent(50)
                        ? new Operation.ICmp(
                                Arithmetic.predicate(draft.dice), Set.of(), compare.left(), compare.right())
                        : new Operation.ICmp(
                                Arithmetic.predicate(draft.dice), Set.of(), compare.right(), compare.left());
            default -> operation;
        };
    }
}
