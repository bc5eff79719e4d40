package assay.semantics.term;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates floating-point operators: by the processor where it can, and otherwise by their circuits. */
final class FloatArithmetic {
    private FloatArithmetic() {}

    static BigInteger apply(int number, int resultWidth, int lastWidth, BigInteger[] values) {
        FloatOp.Code code = FloatOp.Code.of(number);
        BigInteger result = code.from() == FloatFormat.QUAD || code.to() == FloatFormat.QUAD
                ? null
                : byProcessor(code, resultWidth, values);
        return result != null ? result : byCircuit(code, resultWidth, lastWidth, values);
    }

    /** A double has so many more digits than the other formats that rounding twice does no harm, except to a fused product. */
    private static @Nullable BigInteger byProcessor(FloatOp.Code code, int resultWidth, BigInteger[] values) {
        if (code.op() == FloatOp.FROM_UNSIGNED) {
            return values[0].bitLength() <= Double.PRECISION ? bits(code.to(), values[0].doubleValue()) : null;
        }
        double[] x = new double[code.floats(values.length)];
        for (int i = 0; i < x.length; i++) {
            x[i] = number(code.from(), values[i].longValue());
            if (Double.isNaN(x[i]) || (i == 1 && x[i] == 0 && code.divides())) {
                return BigInteger.ZERO;
            }
        }
        double size = Math.abs(x[0]);
        if (code.op() == FloatOp.TO_UNSIGNED) {
            return size < 0x1p63 ? BigInteger.valueOf((long) size).min(WideArithmetic.mask(resultWidth)) : null;
        }
        double result = switch (code.op()) {
            case ADD -> x[0] + x[1];
            case MULTIPLY -> x[0] * x[1];
            case DIVIDE -> x[0] / x[1];
            case REMAINDER -> x[0] % x[1];
            case FUSED ->
                code.from() == FloatFormat.DOUBLE
                        ? Math.fma(x[0], x[1], x[2])
                        : code.from() == FloatFormat.FLOAT
                                ? Math.fma((float) x[0], (float) x[1], (float) x[2])
                                : Double.NaN;
            case ROOT -> Math.copySign(Math.sqrt(size), x[0]);
            case FLOOR -> Math.floor(x[0]);
            case CEILING -> Math.ceil(x[0]);
            case TRUNCATE -> Math.copySign(Math.floor(size), x[0]);
            case NEAREST_EVEN -> Math.rint(x[0]);
            case NEAREST_AWAY ->
                Math.copySign(size - Math.floor(size) < 0.5 ? Math.floor(size) : Math.ceil(size), x[0]);
            case CONVERT -> x[0];
            case SCALE, FROM_UNSIGNED, TO_UNSIGNED -> Double.NaN;
        };
        return Double.isNaN(result) ? null : bits(code.to(), result);
    }

    /** NaN unless it is finite. */
    private static double number(FloatFormat format, long bits) {
        int fraction = format.precision - 1;
        long exponent = bits >>> fraction & Arithmetic.mask(format.exponentBits);
        long digits = (bits & Arithmetic.mask(fraction)) | Math.min(exponent, 1) << fraction;
        double size = Math.scalb((double) digits, (int) Math.max(exponent, 1) - format.bias() - fraction);
        return exponent == Arithmetic.mask(format.exponentBits)
                ? Double.NaN
                : bits >>> (format.width() - 1) == 0 ? size : -size;
    }

    private static BigInteger bits(FloatFormat format, double number) {
        int fraction = format.precision - 1;
        int exponent = Math.max(Math.getExponent(number), 1 - format.bias());
        // The hidden bit, and a carry out of the fraction, each add one to the exponent.
        long magnitude = exponent > format.bias()
                ? Arithmetic.mask(format.exponentBits) << fraction
                : ((exponent + format.bias() - 1L) << fraction)
                        + (long) Math.rint(Math.scalb(Math.abs(number), fraction - exponent));
        return KnownBits.unsigned(
                Double.doubleToRawLongBits(number) >>> (Long.SIZE - 1) << (format.width() - 1) | magnitude);
    }

    static BigInteger byCircuit(FloatOp.Code code, int resultWidth, int lastWidth, BigInteger[] values) {
        Terms terms = new Terms(Budget.of(Duration.ofDays(1)));
        List<Term> operands = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            operands.add(terms.constant(
                    i + 1 == values.length ? lastWidth : code.from().width(), values[i]));
        }
        return FloatCircuits.build(code, resultWidth, operands).value();
    }
}
