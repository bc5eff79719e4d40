package assay.semantics.term;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;

/** The operators on unsigned values of any width. */
public final class WideArithmetic {
    private static final BigInteger[] MASKS = new BigInteger[130];

    static {
        Arrays.setAll(MASKS, width -> ONE.shiftLeft(width).subtract(ONE));
    }

    private WideArithmetic() {}

    public static BigInteger mask(int width) {
        return width < MASKS.length ? MASKS[width] : ONE.shiftLeft(width).subtract(ONE);
    }

    public static BigInteger wrap(BigInteger value, int width) {
        if (value.signum() >= 0 && value.bitLength() <= width) {
            return value;
        }
        return width <= Long.SIZE
                ? KnownBits.unsigned(value.longValue() & Arithmetic.mask(width))
                : value.and(mask(width));
    }

    public static BigInteger signed(BigInteger value, int width) {
        return value.testBit(width - 1) ? value.subtract(ONE.shiftLeft(width)) : value;
    }

    /** One operator, for a result of {@code resultWidth} bits and a last operand of {@code width} bits. */
    static BigInteger apply(Op op, int resultWidth, int width, int low, BigInteger[] values) {
        if (op == Op.FLOAT) {
            return FloatArithmetic.apply(low, resultWidth, width, values);
        }
        if (op == Op.ITE) {
            return values[values[0].signum() != 0 ? 1 : 2];
        }
        BigInteger result = values.length == 1 ? apply(op, width, low, values[0], ZERO) : values[0];
        for (int i = 1; i < values.length; i++) {
            result = apply(op, width, low, result, values[i]);
        }
        return wrap(result, resultWidth);
    }

    private static BigInteger apply(Op op, int width, int low, BigInteger a, BigInteger b) {
        return switch (op) {
            case CONSTANT, APPLY, ITE, FLOAT -> throw new IllegalArgumentException(op.name());
            case NOT -> a.not();
            case AND -> a.and(b);
            case XOR -> a.xor(b);
            case ADD -> a.add(b);
            case MUL -> wrap(a.multiply(b), width);
            case UDIV -> b.signum() == 0 ? mask(width) : a.divide(b);
            case UREM -> b.signum() == 0 ? a : a.mod(b);
            case SDIV ->
                b.signum() == 0
                        ? (a.testBit(width - 1) ? ONE : mask(width))
                        : signed(a, width).divide(signed(b, width));
            case SREM -> b.signum() == 0 ? a : signed(a, width).remainder(signed(b, width));
            case SHL -> a.shiftLeft(distance(b, width));
            case LSHR -> a.shiftRight(distance(b, width));
            case ASHR -> signed(a, width).shiftRight(distance(b, width));
            case EQ -> truth(a.equals(b));
            case ULT -> truth(a.compareTo(b) < 0);
            case SLT -> truth(signed(a, width).compareTo(signed(b, width)) < 0);
            case UMUL_OVERFLOWS -> truth(a.multiply(b).bitLength() > width);
            case SMUL_OVERFLOWS ->
                truth(signed(a, width).multiply(signed(b, width)).bitLength() >= width);
            case CONCAT -> a.shiftLeft(width).or(b);
            case EXTRACT -> a.shiftRight(low);
            case SEXT -> signed(a, width);
            case POPCOUNT -> BigInteger.valueOf(a.bitCount());
            case LEADING_ZEROS -> BigInteger.valueOf(width - (long) a.bitLength());
            case TRAILING_ZEROS -> BigInteger.valueOf(a.signum() == 0 ? width : a.getLowestSetBit());
            case REVERSE -> reverse(a, width);
        };
    }

    private static int distance(BigInteger amount, int width) {
        return amount.min(BigInteger.valueOf(width)).intValue();
    }

    private static BigInteger truth(boolean value) {
        return value ? ONE : ZERO;
    }

    private static BigInteger reverse(BigInteger value, int width) {
        String bits = new StringBuilder(value.toString(2)).reverse().toString();
        return new BigInteger(bits, 2).shiftLeft(width - bits.length());
    }
}
