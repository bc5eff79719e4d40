package assay.reducer.mlir;

import assay.ir.edit.Lists;
import assay.ir.mlir.MlirBlock;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.Op;
import assay.ir.mlir.Region;
import assay.ir.mlir.Val;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Walks over operations that rebuild them. */
final class Walks {
    private Walks() {}

    /** Gives the operations to put in place of one. */
    @FunctionalInterface
    interface Edit {
        /**
         * Called for an operation before those inside it.
         *
         * @param visible the first value of each type that it can use
         * @param last whether it ends its block, as terminators do
         */
        List<Op> apply(Op op, Map<String, Val> visible, boolean last);
    }

    static MlirModule edit(MlirModule module, Edit edit) {
        return module.withRoot(inside(module.root(), Map.of(), edit));
    }

    static MlirModule map(MlirModule module, UnaryOperator<Op> edit) {
        return edit(module, (op, _, _) -> List.of(edit.apply(op)));
    }

    static MlirModule regions(MlirModule module, UnaryOperator<Region> edit) {
        return map(module, op -> op.withRegions(Lists.map(op.regions(), edit)));
    }

    static MlirModule substitute(MlirModule module, Map<Integer, Val> values) {
        return values.isEmpty()
                ? module
                : map(
                        module,
                        op -> op.withOperands(Lists.map(op.operands(), operand -> {
                            Val value = operand;
                            for (int steps = 0;
                                    steps <= values.size() && values.get(value.id()) instanceof Val next;
                                    steps++) {
                                value = next;
                            }
                            return value;
                        })));
    }

    static Set<Integer> used(MlirModule module) {
        Set<Integer> used = new HashSet<>();
        module.root().walk(op -> op.operands().forEach(operand -> used.add(operand.id())));
        return used;
    }

    static boolean isUnused(Op op, Set<Integer> used) {
        return op.results().stream().noneMatch(result -> used.contains(result.id()));
    }

    /** Removes the operations whose results were used before an edit, and are no longer. */
    static MlirModule sweep(MlirModule before, MlirModule edited) {
        Set<Integer> wasUsed = used(before);
        Map<Integer, Integer> uses = new HashMap<>();
        edited.root().walk(op -> op.operands().forEach(operand -> uses.merge(operand.id(), 1, Integer::sum)));
        Set<Integer> dead = new HashSet<>();
        for (Op op : edited.all().reversed()) {
            if (op.regions().isEmpty()
                    && !isUnused(op, wasUsed)
                    && op.results().stream().allMatch(result -> uses.getOrDefault(result.id(), 0) == 0)) {
                dead.add(op.results().getFirst().id());
                op.operands().forEach(operand -> uses.merge(operand.id(), -1, Integer::sum));
            }
        }
        return edit(
                edited,
                (op, _, _) -> !op.results().isEmpty()
                                && dead.contains(op.results().getFirst().id())
                        ? List.of()
                        : List.of(op));
    }

    static <T> List<T> without(List<T> items, int index) {
        return index < 0 || index >= items.size()
                ? items
                : Lists.concat(items.subList(0, index), items.subList(index + 1, items.size()));
    }

    private static Op inside(Op op, Map<String, Val> outer, Edit edit) {
        if (op.regions().isEmpty()) {
            return op;
        }
        return op.withRegions(Lists.map(op.regions(), region -> {
            // What the entry block defines dominates the other blocks. Nothing outside a symbol is visible in it.
            Map<String, Val> entry = new HashMap<>(op.symbol().isEmpty() ? outer : Map.of());
            List<MlirBlock> blocks = new ArrayList<>();
            for (MlirBlock block : region.blocks()) {
                blocks.add(inside(block, blocks.isEmpty() ? entry : new HashMap<>(entry), edit));
            }
            return new Region(blocks);
        }));
    }

    private static MlirBlock inside(MlirBlock block, Map<String, Val> visible, Edit edit) {
        block.arguments().forEach(argument -> visible.putIfAbsent(argument.type(), argument));
        List<Op> kept = new ArrayList<>();
        for (int i = 0; i < block.operations().size(); i++) {
            for (Op op : edit.apply(
                    block.operations().get(i), visible, i == block.operations().size() - 1)) {
                kept.add(inside(op, visible, edit));
                op.results().forEach(result -> visible.putIfAbsent(result.type(), result));
            }
        }
        return block.withOperations(kept);
    }
}
