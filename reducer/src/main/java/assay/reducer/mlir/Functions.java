package assay.reducer.mlir;

import assay.ir.edit.Lists;
import assay.ir.mlir.MlirBlock;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.MlirPrinter;
import assay.ir.mlir.Op;
import assay.ir.mlir.Region;
import assay.ir.mlir.Val;
import assay.reducer.Picks;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Removes the arguments and results of anything with a name and a function type, and of its calls. */
final class Functions {
    private static final String TYPE = "function_type";

    private Functions() {}

    static MlirModule arguments(MlirModule module, Picks picks) {
        Set<Integer> used = Walks.used(module);
        return edit(module, (function, signature) -> {
            List<Val> arguments = function.regions().getFirst().blocks().stream()
                    .limit(1)
                    .flatMap(entry -> entry.arguments().stream())
                    .toList();
            return List.of(
                    kept(
                            signature.getFirst().size(),
                            i -> (i < arguments.size()
                                            && used.contains(arguments.get(i).id()))
                                    || !picks.next()),
                    kept(signature.getLast().size(), _ -> true));
        });
    }

    static MlirModule results(MlirModule module, Picks picks) {
        Set<Integer> used = Walks.used(module);
        Map<String, List<Op>> calls =
                module.all().stream().filter(op -> op.has("callee")).collect(Collectors.groupingBy(Op::callee));
        return edit(
                module,
                (function, signature) -> List.of(
                        kept(signature.getFirst().size(), _ -> true),
                        kept(
                                signature.getLast().size(),
                                i -> calls.getOrDefault(function.symbol(), List.of()).stream()
                                                .anyMatch(call ->
                                                        i < call.results().size()
                                                                && used.contains(call.results()
                                                                        .get(i)
                                                                        .id()))
                                        || !picks.next())));
    }

    /** The choice gives the indices of the arguments to keep, and then those of the results. */
    private static MlirModule edit(MlirModule module, BiFunction<Op, List<List<String>>, List<List<Integer>>> choice) {
        Map<String, List<List<Integer>>> changes = new HashMap<>();
        MlirModule edited = Walks.map(module, op -> {
            if (op.symbol().isEmpty()
                    || op.regions().size() != 1
                    || !op.properties().getOrDefault(TYPE, "").startsWith("(")) {
                return op;
            }
            List<List<String>> signature = MlirParser.functionType(op.get(TYPE));
            List<List<Integer>> keep = choice.apply(op, signature);
            if (keep.getFirst().size() + keep.getLast().size()
                    == signature.getFirst().size() + signature.getLast().size()) {
                return op;
            }
            changes.put(op.symbol(), keep);
            return change(op, signature, keep);
        });
        return Walks.sweep(
                module,
                Walks.map(
                        edited,
                        op -> changes.get(op.callee()) instanceof List<List<Integer>> keep
                                ? op.withOperands(only(op.operands(), keep.getFirst()))
                                        .withResults(only(op.results(), keep.getLast()))
                                : op));
    }

    private static Op change(Op function, List<List<String>> signature, List<List<Integer>> keep) {
        List<MlirBlock> blocks = Lists.map(
                function.regions().getFirst().blocks(),
                block -> block.withOperations(Lists.map(
                        block.operations(),
                        op -> op.name().endsWith(".return")
                                ? op.withOperands(only(op.operands(), keep.getLast()))
                                : op)));
        if (!blocks.isEmpty()) {
            blocks.set(0, blocks.getFirst().withArguments(only(blocks.getFirst().arguments(), keep.getFirst())));
        }
        Map<String, String> properties = new LinkedHashMap<>(function.properties());
        properties.keySet().removeAll(Set.of("arg_attrs", "res_attrs"));
        properties.put(
                TYPE,
                MlirPrinter.functionType(
                        only(signature.getFirst(), keep.getFirst()), only(signature.getLast(), keep.getLast())));
        return function.withProperties(properties).withRegions(List.of(new Region(blocks)));
    }

    private static List<Integer> kept(int count, Predicate<Integer> keep) {
        return Lists.filter(IntStream.range(0, count).boxed().toList(), keep);
    }

    private static <T> List<T> only(List<T> items, List<Integer> indices) {
        return Lists.map(Lists.filter(indices, index -> index < items.size()), items::get);
    }
}
