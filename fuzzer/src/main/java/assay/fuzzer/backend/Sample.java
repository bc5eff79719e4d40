package assay.fuzzer.backend;

import assay.fuzzer.generate.Dice;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One input for a function.
 *
 * @param memory the bytes of each region, as a vector
 */
record Sample(List<Value> arguments, List<Value> memory) {
    private static final List<Double> FLOATS =
            List.of(0.0, -0.0, 1.0, -1.0, 0.5, 2.0, 3.0, -2.5, 100.0, 1e9, Double.POSITIVE_INFINITY, Double.NaN);

    /** Edge values, the function's own constants and random ones. The same on every call, so that a failure repeats. */
    static Stream<Sample> all(Specimen specimen) {
        Dice dice = new Dice(0);
        List<BigInteger> constants = new ArrayList<>(List.of(BigInteger.TWO));
        specimen.function()
                .instructions()
                .forEach(instruction -> Operands.of(instruction.operation()).stream()
                        .flatMap(operand -> operand instanceof Value.Aggregate lanes
                                ? lanes.elements().stream()
                                : Stream.of(operand))
                        .forEach(operand -> constants.addAll(
                                operand instanceof Value.Int number ? List.of(number.signed()) : List.of())));
        boolean mayAlias = specimen.function().parameters().stream()
                .noneMatch(p -> p.attributes().contains(new Attribute.Word("noalias")));
        return Stream.generate(() -> {
            // Small numbers throughout are what most often keep shifts, sums and indices defined.
            boolean gentle = dice.percent(30);
            int[] pointers = {0};
            List<Value> arguments = Lists.map(
                    specimen.function().parameters(),
                    p -> p.type().equals(Type.PTR)
                            ? Value.integer(
                                    Type.I64,
                                    (long) Specimen.STRIDE * (mayAlias && dice.percent(20) ? 0 : pointers[0]++))
                            : draw(p.type(), dice, constants, gentle));
            return new Sample(
                    arguments, Lists.map(specimen.regions(), region -> draw(region.type(), dice, constants, gentle)));
        });
    }

    List<Value> values() {
        return Lists.concat(arguments, memory);
    }

    private static Value draw(Type type, Dice dice, List<BigInteger> constants, boolean gentle) {
        if (!Slots.members(type).isEmpty()) {
            return new Value.Aggregate(
                    type, Lists.map(Slots.members(type), member -> draw(member, dice, constants, gentle)));
        }
        int width = Slots.bits(type);
        if (type instanceof Type.Floating floating) {
            double number = dice.pick(FLOATS);
            long bits = switch (floating) {
                case HALF -> Float.floatToFloat16((float) number);
                case BFLOAT -> Float.floatToIntBits((float) number) >> Short.SIZE;
                case FLOAT -> Float.floatToIntBits((float) number);
                default -> Double.doubleToLongBits(number);
            };
            return Slots.scalar(type, gentle || dice.percent(50) ? BigInteger.valueOf(bits) : dice.bits(width));
        }
        BigInteger near = BigInteger.valueOf(dice.between(-1, 1));
        return Slots.scalar(
                type,
                switch (gentle ? 0 : dice.below(7)) {
                    case 0 -> BigInteger.valueOf(dice.below(dice.oneOf(2, 4, 8)));
                    case 1 -> near;
                    case 2 ->
                        BigInteger.ONE
                                .shiftLeft(dice.percent(60) ? width - 1 : dice.below(width))
                                .add(near);
                    case 3 -> dice.pick(constants).add(near);
                    default -> dice.bits(width);
                });
    }
}
