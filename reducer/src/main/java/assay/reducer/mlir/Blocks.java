package assay.reducer.mlir;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Lists;
import assay.ir.mlir.Branching;
import assay.ir.mlir.MlirBlock;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.Op;
import assay.ir.mlir.Region;
import assay.ir.mlir.Val;
import assay.reducer.Picks;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes one way out of a branch, and joins blocks. */
final class Blocks {
    private Blocks() {}

    static MlirModule first(MlirModule module, Picks picks) {
        return fold(module, picks, _ -> 0);
    }

    static MlirModule last(MlirModule module, Picks picks) {
        return fold(module, picks, count -> count - 1);
    }

    /** A block that only one jump leads to. */
    static MlirModule merge(MlirModule module, Picks picks) {
        Map<Integer, Val> values = new HashMap<>();
        return Walks.substitute(
                Walks.regions(module, region -> {
                    Map<String, MlirBlock> blocks = new LinkedHashMap<>();
                    region.blocks().forEach(block -> blocks.put(block.label(), block));
                    List<String> edges = region.blocks().stream()
                            .flatMap(block -> successors(block).stream())
                            .toList();
                    for (MlirBlock original : region.blocks()) {
                        MlirBlock block = blocks.get(original.label());
                        while (block != null
                                && successors(block).size() == 1
                                && block.operations().getLast().name().endsWith(".br")
                                && Collections.frequency(
                                                edges, successors(block).getFirst())
                                        == 1
                                && !successors(block).contains(block.label())
                                && picks.next()) {
                            MlirBlock next = requireNonNull(
                                    blocks.remove(successors(block).getFirst()));
                            for (int i = 0; i < next.arguments().size(); i++) {
                                values.put(
                                        next.arguments().get(i).id(),
                                        block.operations().getLast().operands().get(i));
                            }
                            block = block.withOperations(Lists.concat(
                                    Walks.without(
                                            block.operations(),
                                            block.operations().size() - 1),
                                    next.operations()));
                            blocks.put(block.label(), block);
                        }
                    }
                    return new Region(List.copyOf(blocks.values()));
                }),
                values);
    }

    /** An argument that nothing uses, with what each jump and two-way branch passes for it. */
    static MlirModule arguments(MlirModule module, Picks picks) {
        Set<Integer> used = Walks.used(module);
        return Walks.sweep(module, Walks.regions(module, region -> {
            for (MlirBlock target : region.blocks().stream().skip(1).toList()) {
                for (int i = 0; i < target.arguments().size(); i++) {
                    if (!used.contains(target.arguments().get(i).id()) && picks.next()) {
                        return withoutArgument(region, target.label(), i);
                    }
                }
            }
            return region;
        }));
    }

    private static Region withoutArgument(Region region, String label, int index) {
        return new Region(Lists.map(
                region.blocks(),
                block -> new MlirBlock(
                        block.label(),
                        Walks.without(block.arguments(), block.label().equals(label) ? index : -1),
                        Lists.map(block.operations(), op -> {
                            if (!op.successors().contains(label)
                                    || op.name().endsWith("switch")
                                    || !(Branching.arguments(op) instanceof List<List<Val>> passed)) {
                                return op;
                            }
                            List<List<Val>> kept = IntStream.range(0, passed.size())
                                    .mapToObj(k -> Walks.without(
                                            passed.get(k),
                                            op.successors().get(k).equals(label) ? index : -1))
                                    .toList();
                            return kept.size() == 1
                                    ? op.withOperands(kept.getFirst())
                                    : op.withOperands(Lists.concat(
                                                    op.operands().subList(0, 1),
                                                    Lists.concat(kept.get(0), kept.get(1))))
                                            .withProperty(
                                                    "operandSegmentSizes",
                                                    "array<i32: 1, "
                                                            + kept.get(0).size() + ", "
                                                            + kept.get(1).size() + ">");
                        }))));
    }

    private static MlirModule fold(MlirModule module, Picks picks, IntUnaryOperator way) {
        MlirModule folded = Walks.map(module, op -> {
            if (op.successors().size() < 2
                    || !(Branching.arguments(op) instanceof List<List<Val>> passed)
                    || !picks.next()) {
                return op;
            }
            int taken = way.applyAsInt(op.successors().size());
            return Op.of(op.name().replaceFirst("\\..*", ".br"), List.of(), passed.get(taken))
                    .withSuccessors(List.of(op.successors().get(taken)));
        });
        return Walks.sweep(module, Walks.regions(folded, Blocks::reachable));
    }

    private static Region reachable(Region region) {
        if (region.blocks().size() < 2) {
            return region;
        }
        Map<String, List<String>> edges =
                region.blocks().stream().collect(Collectors.toMap(MlirBlock::label, Blocks::successors));
        Set<String> reached = new HashSet<>();
        for (Deque<String> pending =
                        new ArrayDeque<>(List.of(region.blocks().getFirst().label()));
                !pending.isEmpty(); ) {
            String label = pending.pop();
            pending.addAll(reached.add(label) ? edges.getOrDefault(label, List.of()) : List.of());
        }
        return new Region(Lists.filter(region.blocks(), block -> reached.contains(block.label())));
    }

    private static List<String> successors(MlirBlock block) {
        return block.operations().isEmpty()
                ? List.of()
                : block.operations().getLast().successors();
    }
}
