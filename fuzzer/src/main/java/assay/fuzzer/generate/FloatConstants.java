package assay.fuzzer.generate;

import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;

/** Floating-point constants: the edges of each class of number, and small whole numbers. */
public final class FloatConstants {
    private FloatConstants() {}

    public static Value.Floating any(Dice dice, Type.Floating type) {
        if (type == Type.Floating.X86_FP80 || type == Type.Floating.PPC_FP128) {
            return new Value.Floating(type, BigInteger.ZERO);
        }
        int top = (1 << exponentBits(type)) - 1;
        int bias = top / 2;
        BigInteger full = BigInteger.ONE.shiftLeft(fractionBits(type)).subtract(BigInteger.ONE);
        BigInteger half = BigInteger.ONE.shiftLeft(fractionBits(type) - 1);
        boolean negative = dice.percent(40);
        return switch (dice.below(14)) {
            case 0, 1, 2, 3 -> of(type, negative, 0, BigInteger.ZERO);
            case 4, 5 -> of(type, negative, bias, BigInteger.ZERO);
            case 6, 7 -> of(type, negative, top, BigInteger.ZERO);
            case 8 -> of(type, false, top, half);
            case 9 -> of(type, negative, 1, BigInteger.ZERO);
            case 10 ->
                dice.percent(50)
                        ? of(type, negative, top - 1, full)
                        : of(type, negative, 0, dice.oneOf(BigInteger.ONE, full));
            case 11, 12 ->
                of(
                        type,
                        negative,
                        bias + dice.oneOf(-1, 1, 1, 2, 7, 8),
                        dice.oneOf(BigInteger.ZERO, BigInteger.ZERO, half));
            default -> of(type, negative, dice.below(top), dice.bits(fractionBits(type)));
        };
    }

    private static Value.Floating of(Type.Floating type, boolean negative, int exponent, BigInteger fraction) {
        BigInteger bits =
                BigInteger.valueOf(exponent).shiftLeft(fractionBits(type)).or(fraction);
        return new Value.Floating(type, negative ? bits.setBit(type.bits() - 1) : bits);
    }

    private static int fractionBits(Type.Floating type) {
        return type.bits() - 1 - exponentBits(type);
    }

    private static int exponentBits(Type.Floating type) {
        return switch (type) {
            case HALF -> 5;
            case BFLOAT, FLOAT -> 8;
            case DOUBLE, PPC_FP128 -> 11;
            case FP128, X86_FP80 -> 15;
        };
    }
}
