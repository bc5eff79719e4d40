package assay.fuzzer.mlir;

import assay.fuzzer.generate.Dice;
import assay.ir.edit.Lists;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.mlir.Op;
import assay.ir.mlir.Val;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A block that is being generated, with the values that it can use. */
final class Draft {
    final Dice dice;
    final List<Op> operations = new ArrayList<>();
    final int depth;
    private final List<Val> visible;
    private final List<String> types;
    private final AtomicInteger ids;

    Draft(Dice dice, List<String> types, AtomicInteger ids) {
        this(dice, types, ids, List.of(), 0);
    }

    private Draft(Dice dice, List<String> types, AtomicInteger ids, List<Val> visible, int depth) {
        this.dice = dice;
        this.types = types;
        this.ids = ids;
        this.visible = new ArrayList<>(visible);
        this.depth = depth;
    }

    /** A block that this one dominates. */
    Draft inner(List<Val> arguments) {
        return new Draft(dice, types, ids, Lists.concat(visible, arguments), depth + 1);
    }

    String type() {
        return dice.pick(types);
    }

    List<String> types(int least, int most) {
        return Stream.generate(this::type).limit(dice.between(least, most)).toList();
    }

    List<Val> fresh(List<String> wanted) {
        return Lists.map(wanted, type -> new Val(ids.getAndIncrement(), type));
    }

    void add(Op op) {
        operations.add(op);
        visible.addAll(op.results());
    }

    Val add(String name, String type, List<Val> operands, String... properties) {
        add(Op.of(name, fresh(List.of(type)), operands, properties));
        return visible.getLast();
    }

    List<Val> visible(Predicate<String> type) {
        return Lists.filter(visible, value -> type.test(value.type()));
    }

    /** Mostly a recent value, so that results are used. */
    Val value(String type) {
        List<Val> fitting = visible(type::equals);
        if (type.equals("i1") && dice.percent(fitting.isEmpty() ? 90 : 50)) {
            return Computations.compare(this);
        }
        return fitting.isEmpty() || dice.percent(22) ? constant(type) : dice.recent(fitting);
    }

    List<Val> values(List<String> wanted) {
        return Lists.map(wanted, this::value);
    }

    Val constant(String type) {
        int bits = bits(type);
        BigInteger number = switch (dice.below(8)) {
            case 0 -> BigInteger.ONE.shiftLeft(bits - 1).subtract(BigInteger.valueOf(dice.below(2)));
            case 1 -> dice.bits(bits);
            case 2 -> BigInteger.valueOf(-dice.between(1, 3));
            default -> BigInteger.valueOf(dice.oneOf(0, 0, 1, 1, 2, 3, 4, 7, bits - 1));
        };
        return constant(type, new Value.Int(new Type.Int(bits), number).signed().longValue());
    }

    Val constant(String type, long number) {
        String value = type.equals("i1") ? String.valueOf(number != 0) : number + " : " + type;
        return add(
                type.equals("index") && dice.percent(25) ? "index.constant" : "arith.constant",
                type,
                List.of(),
                "value",
                value);
    }

    /** A value from 0 up to the mask. */
    Val masked(String type, int mask) {
        return dice.percent(50)
                ? constant(type, dice.between(0, mask))
                : add("arith.andi", type, List.of(value(type), constant(type, mask)));
    }

    static int bits(String type) {
        return type.equals("index") ? Long.SIZE : Integer.parseInt(type.substring(1));
    }
}
