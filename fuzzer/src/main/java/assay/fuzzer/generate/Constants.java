package assay.fuzzer.generate;

import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Integer constants: the edges of their width, masks, and relatives of those that the function already has. */
public final class Constants {
    private final Dice dice;
    private final int holes;
    private final boolean poison;
    private final List<BigInteger> earlier = new ArrayList<>();

    /**
     * Starts with no relatives.
     *
     * @param holes the chance, in percent, that a lane is undef or poison
     * @param poison whether the LLVM has a poison constant
     */
    public Constants(Dice dice, int holes, boolean poison) {
        this.dice = dice;
        this.holes = holes;
        this.poison = poison;
    }

    static int bits(Type type) {
        return type.scalar() instanceof Type.Floating floating ? floating.bits() : ((Type.Int) type.scalar()).bits();
    }

    /** The same number in every lane. */
    public static Value of(Type type, long number) {
        Value lane = Value.integer((Type.Int) type.scalar(), number);
        return type instanceof Type.Vector vector
                ? new Value.Aggregate(type, Collections.nCopies(vector.count(), lane))
                : lane;
    }

    public Value any(Type type) {
        return type.scalar() instanceof Type.Floating floating
                ? spread(type, () -> FloatConstants.any(dice, floating), true)
                : lanes(type, () -> number(bits(type)), true);
    }

    /** With no undef or poison, which would be undefined behaviour here. */
    Value divisor(Type type) {
        return lanes(type, () -> number(bits(type)).max(BigInteger.ONE), false);
    }

    Value shiftAmount(Type type) {
        int bits = bits(type);
        return lanes(
                type,
                () -> BigInteger.valueOf(dice.oneOf(1, bits - 1, bits / 2, dice.below(bits), dice.below(bits)) % bits),
                true);
    }

    /** Fit for a divisor and, past one bit, for a shift amount. */
    Value small(Type type) {
        return of(type, dice.between(1, Math.max(1, bits(type) - 1)));
    }

    Value.Int scalar(Type.Int type) {
        return new Value.Int(type, number(type.bits()));
    }

    /** Later constants may be relatives of this one. */
    public void remember(Value.Int number) {
        earlier.add(number.signed());
    }

    public Value hole(Type type) {
        return poison && dice.percent(70) ? new Value.Poison(type) : new Value.Undef(type);
    }

    private Value lanes(Type type, Supplier<BigInteger> numbers, boolean mayHaveHoles) {
        return spread(type, () -> new Value.Int((Type.Int) type.scalar(), numbers.get()), mayHaveHoles);
    }

    private Value spread(Type type, Supplier<Value> scalars, boolean mayHaveHoles) {
        Value first = scalars.get();
        if (!(type instanceof Type.Vector vector)) {
            return mayHaveHoles && dice.percent(holes / 2) ? hole(type) : first;
        }
        boolean splat = dice.percent(65);
        List<Value> lanes = new ArrayList<>();
        for (int i = 0; i < vector.count(); i++) {
            Value lane = splat ? first : scalars.get();
            lanes.add(mayHaveHoles && dice.percent(holes) ? hole(type.scalar()) : lane);
        }
        return new Value.Aggregate(type, lanes);
    }

    private BigInteger number(int bits) {
        BigInteger power = BigInteger.ONE.shiftLeft(dice.below(bits));
        BigInteger sign = BigInteger.ONE.shiftLeft(bits - 1);
        BigInteger number = !earlier.isEmpty() && dice.percent(30)
                ? relative(dice.recent(earlier))
                : switch (dice.below(12)) {
                    case 0, 1 -> BigInteger.ZERO;
                    case 2 -> BigInteger.ONE;
                    case 3 -> BigInteger.ONE.negate();
                    case 4, 5 -> BigInteger.valueOf(dice.between(-4, 9));
                    case 6 -> dice.oneOf(sign, sign.subtract(BigInteger.ONE));
                    case 7, 8 -> power;
                    case 9 -> dice.oneOf(power.subtract(BigInteger.ONE), power.negate(), power.not());
                    case 10 -> BigInteger.valueOf(bits - dice.below(2));
                    default -> dice.bits(bits);
                };
        earlier.add(number);
        return number.mod(sign.shiftLeft(1));
    }

    private BigInteger relative(BigInteger number) {
        return switch (dice.below(8)) {
            case 0 -> number.add(BigInteger.ONE);
            case 1 -> number.subtract(BigInteger.ONE);
            case 2 -> number.negate();
            case 3 -> number.not();
            case 4 -> number.shiftLeft(dice.oneOf(1, -1));
            default -> number;
        };
    }
}
