package assay.semantics.term;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Taking terms apart and putting them together. A value stored as bytes and loaded again is the same term. */
final class SliceRules {
    /** How far to look into an operand. Unbounded, shared operands would be walked once per path. */
    private static final int DEPTH = 3;

    private SliceRules() {}

    static Term extract(Term term, int from, int bits) {
        if (bits == term.width) {
            return term;
        }
        Term[] args = term.args;
        switch (term.op) {
            case EXTRACT -> {
                return extract(args[0], term.low + from, bits);
            }
            case NOT -> {
                return extract(args[0], from, bits).not();
            }
            case CONCAT -> {
                int split = args[1].width;
                if (from + bits <= split || from >= split) {
                    return from >= split ? extract(args[0], from - split, bits) : extract(args[1], from, bits);
                }
                return concat(extract(args[0], 0, from + bits - split), extract(args[1], from, split - from));
            }
            case SEXT -> {
                int start = Math.min(from, args[0].width - 1);
                return extract(args[0], start, Math.min(bits, args[0].width - start))
                        .resize(bits, true);
            }
            case ITE -> {
                if (ChoiceRules.isConstantChoice(term)) {
                    return args[0].ite(extract(args[1], from, bits), extract(args[2], from, bits));
                }
            }
            case ADD, MUL, AND, XOR -> {
                Term simpler = extractFromList(term, from, bits);
                if (simpler != null) {
                    return simpler;
                }
            }
            default -> {}
        }
        return term.terms.node(Op.EXTRACT, bits, new Term[] {term}, from);
    }

    private static @Nullable Term extractFromList(Term term, int from, int bits) {
        Term[] args = term.args;
        if (Sum.isScaled(term) && args[0].value().bitCount() == 1) {
            int shift = args[0].value().getLowestSetBit();
            Term shifted = concat(extract(args[1], 0, term.width - shift), term.terms.constant(shift, 0));
            return extract(shifted, from, bits);
        }
        if ((from == 0 || term.op == Op.AND || term.op == Op.XOR) && narrows(term, DEPTH)) {
            Term[] narrow = new Term[args.length];
            Arrays.setAll(narrow, i -> extract(args[i], from, bits));
            return term.terms.build(term.op, bits, narrow, 0);
        }
        if (term.op != Op.ADD) {
            return null;
        }
        // What is added above the slice does not matter to it: this decides most alignment checks.
        List<Term> felt = new ArrayList<>();
        for (Term arg : args) {
            if (KnownBits.trailingZeros(arg) < from + bits) {
                felt.add(arg);
            }
        }
        if (felt.size() == args.length) {
            return null;
        }
        return felt.isEmpty() ? term.terms.constant(bits, 0) : extract(Sum.of(felt), from, bits);
    }

    /** Whether every leaf was extended or is constant, so that narrowing the whole leaves no new slices behind. */
    private static boolean narrows(Term term, int depth) {
        return switch (term.op) {
            case CONSTANT, CONCAT, SEXT -> true;
            case NOT -> narrows(term.args[0], depth);
            case ADD, MUL, AND, XOR -> {
                boolean all = depth > 0;
                for (int i = 0; all && i < term.args.length; i++) {
                    all = narrows(term.args[i], depth - 1);
                }
                yield all;
            }
            default -> false;
        };
    }

    static Term concat(Term high, Term low) {
        Term joined = join(high, low);
        if (joined != null) {
            return joined;
        }
        if (high.op == Op.CONCAT) {
            return concat(high.args[0], concat(high.args[1], low));
        }
        joined = low.op == Op.CONCAT ? join(high, low.args[0]) : null;
        return joined != null
                ? concat(joined, low.args[1])
                : high.terms.node(Op.CONCAT, high.width + low.width, high, low);
    }

    /** The two as one term that is no concatenation, if they are neighbours. */
    private static @Nullable Term join(Term high, Term low) {
        int width = high.width + low.width;
        if (high.isConstant() && low.isConstant()) {
            return high.terms.node(Op.CONCAT, width, high, low);
        }
        if (high.op == Op.EXTRACT && high.low >= low.width) {
            int from = high.low - low.width;
            if (extract(high.args[0], from, low.width).equals(low)) {
                Term whole = extract(high.args[0], from, width);
                return whole.op == Op.CONCAT ? null : whole;
            }
        }
        if (high.op == Op.NOT && low.op == Op.NOT) {
            Term plain = join(high.args[0], low.args[0]);
            return plain == null ? null : plain.not();
        }
        if (high.op == Op.ITE && low.op == Op.ITE && high.args[0].equals(low.args[0]) && shallow(high, 2 * DEPTH)) {
            Term whole = high.args[0].ite(concat(high.args[1], low.args[1]), concat(high.args[2], low.args[2]));
            return whole.op == Op.CONCAT ? null : whole;
        }
        return null;
    }

    private static boolean shallow(Term term, int depth) {
        return term.op != Op.ITE || (depth > 0 && shallow(term.args[1], depth - 1) && shallow(term.args[2], depth - 1));
    }

    static Term signExtend(Term term, int width) {
        if (term.op == Op.SEXT) {
            return signExtend(term.args[0], width);
        }
        Term sign = term.isNegative();
        if (sign.isConstant()) {
            return concat(term.terms.constant(width - term.width, sign.isZero() ? 0 : -1), term);
        }
        return term.terms.node(Op.SEXT, width, term);
    }
}
