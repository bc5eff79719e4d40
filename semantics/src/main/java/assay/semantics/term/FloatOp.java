package assay.semantics.term;

import java.util.Arrays;
import java.util.Collections;

/**
 * The operators on finite numbers, rounding to nearest even. An infinity, a NaN or a divisor of zero gives 0: the
 * instructions deal with those before they get here.
 */
public enum FloatOp {
    ADD,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    FUSED,
    ROOT,
    FLOOR,
    CEILING,
    TRUNCATE,
    NEAREST_EVEN,
    NEAREST_AWAY,
    /** Times two to the power of a signed integer. */
    SCALE,
    CONVERT,
    FROM_UNSIGNED,
    /** The magnitude without its fraction, or all ones if that does not fit. */
    TO_UNSIGNED;

    private static final FloatOp[] ALL = values();
    private static final FloatFormat[] FORMATS = FloatFormat.values();

    /** An operator with its formats, as a FLOAT term holds it. */
    public record Code(FloatOp op, FloatFormat from, FloatFormat to) {
        public static Code of(int number) {
            return new Code(ALL[number >> 8], FORMATS[number >> 4 & 15], FORMATS[number & 15]);
        }

        int number() {
            return op.ordinal() << 8 | from.ordinal() << 4 | to.ordinal();
        }

        /** How many of the first operands are floating-point numbers. */
        int floats(int operands) {
            return op == FROM_UNSIGNED ? 0 : op == SCALE ? 1 : operands;
        }

        boolean divides() {
            return op == DIVIDE || op == REMAINDER;
        }

        public Term apply(int width, Term... operands) {
            if ((op == ADD || op == MULTIPLY || op == FUSED) && operands[0].compareTo(operands[1]) > 0) {
                Collections.swap(Arrays.asList(operands), 0, 1);
            }
            return operands[0].terms.node(Op.FLOAT, width, operands, number());
        }
    }

    public Term apply(FloatFormat format, Term... operands) {
        return new Code(this, format, format).apply(format.width(), operands);
    }
}
