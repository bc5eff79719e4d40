package assay.semantics.term;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Evaluates floating-point operators: by the processor where it can, and otherwise by their circuits. */
final class FloatArithmetic {
    private FloatArithmetic() {}

    static BigInteger apply(int number, int resultWidth, int lastWidth, BigInteger[] values) {
        FloatOp.Code code = FloatOp.Code.of(number);
        boolean single = code.from() == FloatFormat.FLOAT;
        if ((single || code.from() == FloatFormat.DOUBLE) && code.op().compareTo(FloatOp.ROOT) <= 0) {
            double[] x = Stream.of(values)
                    .mapToDouble(bits ->
                            single ? Float.intBitsToFloat(bits.intValue()) : Double.longBitsToDouble(bits.longValue()))
                    .toArray();
            // A double has so many more digits that rounding twice does no harm, except to a fused product.
            double result = switch (code.op()) {
                case ADD -> x[0] + x[1];
                case MULTIPLY -> x[0] * x[1];
                case DIVIDE -> x[1] == 0 ? Double.NaN : x[0] / x[1];
                case REMAINDER -> x[0] % x[1];
                case FUSED -> single ? Math.fma((float) x[0], (float) x[1], (float) x[2]) : Math.fma(x[0], x[1], x[2]);
                default -> Math.sqrt(x[0]);
            };
            if (!Double.isNaN(result) && Arrays.stream(x).allMatch(Double::isFinite)) {
                return WideArithmetic.wrap(
                        BigInteger.valueOf(
                                single ? Float.floatToIntBits((float) result) : Double.doubleToLongBits(result)),
                        resultWidth);
            }
        }
        return byCircuit(code, resultWidth, lastWidth, values);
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
