package assay.semantics.term;

import java.math.BigInteger;

/** Which bits of a term have one value on every input. */
final class KnownBits {
    private KnownBits() {}

    static void compute(Term term) {
        if (term.width > Long.SIZE) {
            return;
        }
        Term[] args = term.args;
        switch (term.op) {
            case NOT -> set(term, /* zeros= */ args[0].ones, /* ones= */ args[0].zeros);
            case AND, XOR, ADD, MUL -> fold(term);
            case ITE -> set(term, args[1].zeros & args[2].zeros, args[1].ones & args[2].ones);
            case CONCAT -> {
                int shift = args[1].width;
                set(term, args[0].zeros << shift | args[1].zeros, args[0].ones << shift | args[1].ones);
            }
            case EXTRACT -> set(term, args[0].zeros >>> term.low, args[0].ones >>> term.low);
            case SEXT -> {
                int from = args[0].width;
                set(term, Arithmetic.signed(args[0].zeros, from), Arithmetic.signed(args[0].ones, from));
            }
            case LSHR -> atMost(term, max(args[0]));
            case SHL -> set(term, Arithmetic.mask(trailingZeros(args[0])), 0);
            case UDIV -> atMost(term, args[1].ones == 0 ? -1 : Long.divideUnsigned(max(args[0]), args[1].ones));
            case UREM -> {
                long limit = args[1].ones == 0 ? -1 : max(args[1]) - 1;
                atMost(term, Long.compareUnsigned(limit, max(args[0])) < 0 ? limit : max(args[0]));
            }
            case POPCOUNT, LEADING_ZEROS, TRAILING_ZEROS -> atMost(term, term.width);
            default -> {}
        }
    }

    /** The largest unsigned value of a term of up to 64 bits. */
    static long max(Term term) {
        return ~term.zeros & Arithmetic.mask(term.width);
    }

    /** An upper bound of the unsigned value. */
    static BigInteger upperBound(Term term) {
        if (term.isConstant()) {
            return term.value();
        }
        return term.width <= Long.SIZE ? unsigned(max(term)) : WideArithmetic.mask(term.width - leadingZeros(term));
    }

    static BigInteger lowerBound(Term term) {
        return term.isConstant() ? term.value() : unsigned(term.ones);
    }

    static BigInteger unsigned(long value) {
        return value >= 0
                ? BigInteger.valueOf(value)
                : BigInteger.valueOf(value & Long.MAX_VALUE).setBit(Long.SIZE - 1);
    }

    static int trailingZeros(Term term) {
        return Long.numberOfTrailingZeros(~term.zeros);
    }

    static int leadingZeros(Term term) {
        if (term.width <= Long.SIZE) {
            return Long.numberOfLeadingZeros(max(term)) - (Long.SIZE - term.width);
        }
        if (term.isConstant()) {
            return term.width - term.value().bitLength();
        }
        return term.op == Op.CONCAT && term.args[0].isZero() ? term.args[0].width : 0;
    }

    /** How many of the top bits are known to equal the sign, itself included. */
    static int signBits(Term term) {
        if (term.isConstant()) {
            return term.width - WideArithmetic.signed(term.value(), term.width).bitLength();
        }
        return term.op == Op.SEXT ? term.width - term.args[0].width + 1 : Math.max(1, leadingZeros(term));
    }

    private static void fold(Term term) {
        long zeros = term.args[0].zeros;
        long ones = term.args[0].ones;
        long mask = Arithmetic.mask(term.width);
        for (int i = 1; i < term.args.length; i++) {
            Term next = term.args[i];
            long bothKnown = (zeros | ones) & (next.zeros | next.ones);
            switch (term.op) {
                case AND -> {
                    zeros |= next.zeros;
                    ones &= next.ones;
                }
                case XOR -> {
                    ones = (ones ^ next.ones) & bothKnown;
                    zeros = ~ones & bothKnown;
                }
                case ADD -> {
                    // A carry is known where the least and the greatest sums agree on it.
                    long greatest = ~zeros + ~next.zeros;
                    long least = ones + next.ones;
                    long known = bothKnown & (~(greatest ^ zeros ^ next.zeros) | (least ^ ones ^ next.ones));
                    zeros = ~least & known;
                    ones = least & known;
                }
                default -> {
                    int trailing = Long.numberOfTrailingZeros(~zeros) + trailingZeros(next);
                    long high = Math.unsignedMultiplyHigh(~zeros & mask, max(next));
                    long above = high == 0 ? above((~zeros & mask) * max(next)) : 0;
                    zeros = Arithmetic.mask(Math.min(trailing, term.width)) | above;
                    ones = 0;
                }
            }
        }
        set(term, zeros, ones);
    }

    private static void atMost(Term term, long limit) {
        set(term, above(limit), 0);
    }

    private static long above(long limit) {
        return ~Arithmetic.mask(Long.SIZE - Long.numberOfLeadingZeros(limit));
    }

    private static void set(Term term, long zeros, long ones) {
        term.zeros = zeros & Arithmetic.mask(term.width);
        term.ones = ones & Arithmetic.mask(term.width);
    }
}
