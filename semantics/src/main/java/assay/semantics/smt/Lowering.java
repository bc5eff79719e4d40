package assay.semantics.smt;

import assay.semantics.term.FloatCircuits;
import assay.semantics.term.FloatOp;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;

/** Spells out the operators that SMT-LIB lacks. */
final class Lowering {
    private Lowering() {}

    static Term lower(Term term) {
        return switch (term.op()) {
            case POPCOUNT -> count(term.arg(0)).resize(term.width(), false);
            case LEADING_ZEROS -> zeros(term.arg(0), true);
            case TRAILING_ZEROS -> zeros(term.arg(0), false);
            case FLOAT ->
                Rewriter.above(term.args(), Lowering::lower)
                        .apply(FloatCircuits.build(FloatOp.Code.of(term.low()), term.width(), term.args()));
            case REVERSE -> reverse(term.arg(0));
            case UMUL_OVERFLOWS -> unsignedOverflow(term.arg(0), term.arg(1));
            case SMUL_OVERFLOWS -> signedOverflow(term.arg(0), term.arg(1));
            default -> term;
        };
    }

    /** A tree of adders, each no wider than its sum needs. */
    private static Term count(Term value) {
        int width = value.width();
        if (width == 1) {
            return value;
        }
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(width);
        int half = width / 2;
        return count(value.extract(0, half))
                .resize(bits, false)
                .add(count(value.extract(half, width - half)).resize(bits, false));
    }

    private static Term zeros(Term value, boolean leading) {
        int width = value.width();
        Term count = value.terms().constant(Integer.SIZE - Integer.numberOfLeadingZeros(width), width);
        for (int i = width - 1; i >= 0; i--) {
            count = value.extract(leading ? width - 1 - i : i, 1).ite(count.constant(i), count);
        }
        return count.resize(width, false);
    }

    private static Term reverse(Term value) {
        Term reversed = value.isNegative();
        for (int i = value.width() - 2; i >= 0; i--) {
            reversed = value.extract(i, 1).concat(reversed);
        }
        return reversed;
    }

    /** Either two set bits are too high together, or one more bit holds the product: half the usual multiplier. */
    private static Term unsignedOverflow(Term left, Term right) {
        int width = left.width();
        Term product = left.resize(width + 1, false).mul(right.resize(width + 1, false));
        return highBitsMeet(left, right, width).or(product.isNegative());
    }

    private static Term signedOverflow(Term left, Term right) {
        int width = left.width();
        Term product = left.resize(width + 1, true).mul(right.resize(width + 1, true));
        return highBitsMeet(magnitude(left), magnitude(right), width - 1)
                .or(product.isNegative().xor(product.extract(width - 1, 1)));
    }

    private static Term magnitude(Term value) {
        return value.xor(value.isNegative().resize(value.width(), true));
    }

    /** Whether bits i and j below {@code width} are set, one in each term, with i + j at least {@code width}. */
    private static Term highBitsMeet(Term left, Term right, int width) {
        List<Term> cases = new ArrayList<>();
        for (int i = 1; i < width; i++) {
            cases.add(left.extract(i, 1).and(right.extract(width - i, i).eq(0).not()));
        }
        return left.terms().any(cases);
    }
}
