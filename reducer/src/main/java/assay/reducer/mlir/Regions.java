package assay.reducer.mlir;

import assay.ir.edit.Lists;
import assay.ir.mlir.MlirBlock;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.Op;
import assay.ir.mlir.Region;
import assay.ir.mlir.Val;
import assay.reducer.Picks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Puts a region's operations in place of their owner, and removes what an owner passes through its regions. */
final class Regions {
    private Regions() {}

    static MlirModule inlineFirst(MlirModule module, Picks picks) {
        return inline(module, picks, List::getFirst);
    }

    static MlirModule inlineLast(MlirModule module, Picks picks) {
        return inline(module, picks, List::getLast);
    }

    /** As the {@code else} of an {@code scf.if} may be. */
    static MlirModule empty(MlirModule module, Picks picks) {
        return Walks.map(
                module,
                op -> op.regions().size() > 1
                                && op.results().isEmpty()
                                && !op.regions().getLast().blocks().isEmpty()
                                && picks.next()
                        ? op.withRegions(Lists.concat(
                                op.regions().subList(0, op.regions().size() - 1), List.of(new Region(List.of()))))
                        : op);
    }

    /**
     * Removes an unused result with what each terminator gives for it. If the owner carries values round a loop, the
     * operand and the block arguments that stand as far from the end go too.
     */
    static MlirModule results(MlirModule module, Picks picks) {
        Set<Integer> used = Walks.used(module);
        Map<Integer, Val> values = new HashMap<>();
        MlirModule edited = Walks.map(module, op -> {
            for (int i = 0; i < op.results().size(); i++) {
                if (!op.regions().isEmpty()
                        && !used.contains(op.results().get(i).id())
                        && picks.next()) {
                    return withoutResult(op, op.results().size() - i, values);
                }
            }
            return op;
        });
        return Walks.sweep(module, Walks.substitute(edited, values));
    }

    private static Op withoutResult(Op op, int fromEnd, Map<Integer, Val> values) {
        int operand = op.operands().size() - fromEnd;
        boolean carries = operand >= 0
                && op.regions().stream()
                        .allMatch(r -> !r.blocks().isEmpty()
                                && r.blocks().getFirst().arguments().size() >= fromEnd);
        List<Region> regions = Lists.map(
                op.regions(),
                region -> new Region(Lists.map(region.blocks(), block -> {
                    List<Op> operations = new ArrayList<>(block.operations());
                    if (!operations.isEmpty()
                            && operations.getLast().successors().isEmpty()) {
                        Op exit = operations.removeLast();
                        operations.add(exit.withOperands(
                                Walks.without(exit.operands(), exit.operands().size() - fromEnd)));
                    }
                    int argument = carries && block.equals(region.blocks().getFirst())
                            ? block.arguments().size() - fromEnd
                            : -1;
                    if (argument >= 0) {
                        values.put(
                                block.arguments().get(argument).id(),
                                op.operands().get(operand));
                    }
                    return new MlirBlock(block.label(), Walks.without(block.arguments(), argument), operations);
                })));
        return op.withResults(Walks.without(op.results(), op.results().size() - fromEnd))
                .withOperands(Walks.without(op.operands(), carries ? operand : -1))
                .withRegions(regions);
    }

    private static MlirModule inline(MlirModule module, Picks picks, Function<List<Region>, Region> which) {
        Map<Integer, Val> values = new HashMap<>();
        MlirModule edited = Walks.edit(module, (op, visible, _) -> {
            if (op.regions().isEmpty()
                    || !op.symbol().isEmpty()
                    || which.apply(op.regions()).blocks().size() != 1) {
                return List.of(op);
            }
            MlirBlock block = which.apply(op.regions()).blocks().getFirst();
            Map<Integer, Val> more = new HashMap<>();
            List<Val> sources = Lists.concat(op.operands(), List.copyOf(new TreeMap<>(visible).values()));
            boolean fits = !block.operations().isEmpty()
                    && match(block.arguments(), op.operands(), sources, more)
                    && match(op.results(), block.operations().getLast().operands(), sources, more);
            if (!fits || !picks.next()) {
                return List.of(op);
            }
            values.putAll(more);
            return block.operations().subList(0, block.operations().size() - 1);
        });
        return Walks.substitute(edited, values);
    }

    /** Pairs values from the end where the types agree, and else takes any other of the type. */
    private static boolean match(List<Val> wanted, List<Val> given, List<Val> others, Map<Integer, Val> values) {
        for (int i = 0; i < wanted.size(); i++) {
            int at = given.size() - wanted.size() + i;
            Val value =
                    Operations.alike(Lists.concat(at >= 0 ? List.of(given.get(at)) : List.of(), others), wanted.get(i));
            if (value == null) {
                return false;
            }
            values.put(wanted.get(i).id(), value);
        }
        return true;
    }
}
