package assay.reducer.mlir;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Lists;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.Op;
import assay.ir.mlir.Val;
import assay.reducer.Picks;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Removes operations, and gives the users of their results something else. */
final class Operations {
    private static final Pattern SYMBOL = Pattern.compile("@\"?([\\w.$-]+)");

    private Operations() {}

    /** Functions, globals and the like that nothing outside themselves names. */
    static MlirModule symbols(MlirModule module, Picks picks) {
        Set<String> named = new HashSet<>();
        module.root()
                .walk(op -> Stream.concat(op.properties().values().stream(), op.attributes().values().stream())
                        .filter(text -> text.contains("@"))
                        .forEach(text -> SYMBOL.matcher(text).results().forEach(match -> named.add(match.group(1)))));
        return Walks.edit(
                module,
                (op, _, _) -> !op.symbol().isEmpty() && !named.contains(op.symbol()) && picks.next()
                        ? List.of()
                        : List.of(op));
    }

    /** Those whose results are unused, each with its backward slice. */
    static MlirModule slices(MlirModule module, Picks picks) {
        return Walks.sweep(module, unused(module, picks));
    }

    /** The same without their slices, since some bugs need dead code. */
    static MlirModule unused(MlirModule module, Picks picks) {
        Set<Integer> used = Walks.used(module);
        Set<Op> top = Collections.newSetFromMap(new IdentityHashMap<>());
        top.addAll(module.top());
        return Walks.edit(
                module,
                (op, _, last) ->
                        op.symbol().isEmpty() && (!last || top.contains(op)) && Walks.isUnused(op, used) && picks.next()
                                ? List.of()
                                : List.of(op));
    }

    static MlirModule toFirstValue(MlirModule module, Picks picks) {
        return replace(module, picks, (_, visible) -> result -> visible.get(result.type()));
    }

    static MlirModule toFirstOperand(MlirModule module, Picks picks) {
        return replace(module, picks, (op, _) -> result -> alike(op.operands(), result));
    }

    static MlirModule toLastOperand(MlirModule module, Picks picks) {
        return replace(module, picks, (op, _) -> result -> alike(op.operands().reversed(), result));
    }

    static MlirModule toConstant(MlirModule module, Picks picks) {
        return constants(module, picks, "0");
    }

    static MlirModule toOne(MlirModule module, Picks picks) {
        return constants(module, picks, "1");
    }

    /** One use at a time. */
    static MlirModule operands(MlirModule module, Picks picks) {
        return Walks.sweep(
                module,
                Walks.edit(
                        module,
                        (op, visible, _) -> List.of(op.withOperands(Lists.map(
                                op.operands(),
                                operand -> visible.get(operand.type()) instanceof Val first
                                                && !first.equals(operand)
                                                && picks.next()
                                        ? first
                                        : operand)))));
    }

    static @Nullable Val alike(List<Val> values, Val wanted) {
        return values.stream()
                .filter(value -> value.type().equals(wanted.type()))
                .findFirst()
                .orElse(null);
    }

    private static MlirModule constants(MlirModule module, Picks picks, String number) {
        return Walks.sweep(module, Walks.edit(module, (op, _, _) -> {
            boolean plain = !op.results().isEmpty()
                    && op.results().stream().allMatch(result -> result.type().matches("i\\d+|index"))
                    && !(op.name().equals("arith.constant") && op.get("value").matches("(0|1|true|false)( .*)?"));
            return plain && picks.next()
                    ? Lists.map(
                            op.results(),
                            result -> Op.of(
                                    "arith.constant",
                                    List.of(result),
                                    List.of(),
                                    "value",
                                    number + " : " + result.type()))
                    : List.of(op);
        }));
    }

    private static MlirModule replace(
            MlirModule module, Picks picks, BiFunction<Op, Map<String, Val>, Function<Val, @Nullable Val>> choose) {
        Set<Integer> used = Walks.used(module);
        Map<Integer, Val> values = new HashMap<>();
        MlirModule edited = Walks.edit(module, (op, visible, _) -> {
            Function<Val, @Nullable Val> other = choose.apply(op, visible);
            List<Val> needed = Lists.filter(op.results(), result -> used.contains(result.id()));
            if (needed.isEmpty() || needed.stream().anyMatch(result -> other.apply(result) == null) || !picks.next()) {
                return List.of(op);
            }
            needed.forEach(result -> values.put(result.id(), requireNonNull(other.apply(result))));
            return List.of();
        });
        return Walks.sweep(module, Walks.substitute(edited, values));
    }
}
