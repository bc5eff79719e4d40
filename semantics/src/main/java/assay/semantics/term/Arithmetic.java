package assay.semantics.term;

/** The operators on values of up to 64 bits, held zero-extended. {@link WideArithmetic} is the reference. */
final class Arithmetic {
    private Arithmetic() {}

    static long mask(int width) {
        return width == 0 ? 0 : -1L >>> (Long.SIZE - width);
    }

    /** Whether {@link #apply} can give a result of this width from these operands. */
    static boolean suffices(Op op, int width, Term[] operands) {
        return op != Op.FLOAT && op != Op.ITE && width <= Long.SIZE && operands[0].width <= Long.SIZE;
    }

    static long signed(long value, int width) {
        return value << (Long.SIZE - width) >> (Long.SIZE - width);
    }

    /**
     * One operator on one or two operands. Bits of the result above its width are not cleared.
     *
     * @param width that of the last operand
     */
    static long apply(Op op, int width, int low, long a, long b) {
        return switch (op) {
            case CONSTANT, APPLY, ITE, FLOAT -> throw new IllegalArgumentException(op.name());
            case NOT -> ~a;
            case AND -> a & b;
            case XOR -> a ^ b;
            case ADD -> a + b;
            case MUL -> a * b;
            case UDIV -> b == 0 ? -1 : Long.divideUnsigned(a, b);
            case UREM -> b == 0 ? a : Long.remainderUnsigned(a, b);
            case SDIV -> b == 0 ? (signed(a, width) < 0 ? 1 : -1) : signed(a, width) / signed(b, width);
            case SREM -> b == 0 ? a : signed(a, width) % signed(b, width);
            case SHL -> Long.compareUnsigned(b, width) < 0 ? a << b : 0;
            case LSHR -> Long.compareUnsigned(b, width) < 0 ? a >>> b : 0;
            case ASHR -> signed(a, width) >> (Long.compareUnsigned(b, width) < 0 ? b : Long.SIZE - 1);
            case EQ -> a == b ? 1 : 0;
            case ULT -> Long.compareUnsigned(a, b) < 0 ? 1 : 0;
            case SLT -> signed(a, width) < signed(b, width) ? 1 : 0;
            case UMUL_OVERFLOWS -> Math.unsignedMultiplyHigh(a, b) != 0 || (a * b & ~mask(width)) != 0 ? 1 : 0;
            case SMUL_OVERFLOWS -> signedProductOverflows(signed(a, width), signed(b, width), width) ? 1 : 0;
            case CONCAT -> a << width | b;
            case EXTRACT -> a >>> low;
            case SEXT -> signed(a, width);
            case POPCOUNT -> Long.bitCount(a);
            case LEADING_ZEROS -> Long.numberOfLeadingZeros(a) - (Long.SIZE - width);
            case TRAILING_ZEROS -> Math.min(width, Long.numberOfTrailingZeros(a));
            case REVERSE -> Long.reverse(a) >>> (Long.SIZE - width);
        };
    }

    private static boolean signedProductOverflows(long a, long b, int width) {
        long product = a * b;
        return Math.multiplyHigh(a, b) != product >> (Long.SIZE - 1) || signed(product, width) != product;
    }
}
