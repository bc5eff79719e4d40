package assay.semantics.term;

import java.math.BigInteger;

/** Equality. Both sides' common parts cancel, so that two offsets from one pointer compare at once. */
final class EqualityRules {
    private EqualityRules() {}

    static Term equal(Term left, Term right) {
        Terms terms = left.terms;
        if (left.equals(right) || (left.isConstant() && right.isConstant())) {
            return terms.bool(left.equals(right));
        }
        if (left.width == 1) {
            return left.xor(right).not();
        }
        if (((left.zeros & right.ones) | (left.ones & right.zeros)) != 0) {
            return terms.bool(false);
        }
        if (!isLinear(left) && !isLinear(right)) {
            return atoms(left, right);
        }
        Sum difference = Sum.difference(left, right);
        if (difference.coefficients.isEmpty()) {
            return terms.bool(difference.constant.signum() == 0);
        }
        if (difference.coefficients.firstEntry().getValue().testBit(left.width - 1)) {
            difference = Sum.difference(right, left);
        }
        Term constant = left.constant(difference.constant.negate());
        BigInteger scale = difference.coefficients.firstEntry().getValue();
        Term first = difference.coefficients.firstKey();
        if (difference.coefficients.size() == 1 && scale.testBit(0)) {
            BigInteger inverse = scale.modInverse(BigInteger.ONE.shiftLeft(left.width));
            return atoms(first, constant.mul(left.constant(inverse)));
        }
        // What has a negative coefficient goes to the right, which saves the solver a negation.
        Sum positive = new Sum(left);
        Sum negative = new Sum(left);
        difference.coefficients.forEach((atom, by) -> {
            if (by.testBit(left.width - 1) && !atom.equals(first)) {
                negative.add(atom, by.negate());
            } else {
                positive.add(atom, by);
            }
        });
        if (constant.isZero()) {
            return atoms(positive.term(), negative.term());
        }
        return atoms(positive.term().sub(negative.term()), constant);
    }

    private static boolean isLinear(Term term) {
        return term.op == Op.ADD || term.op == Op.NOT || Sum.isScaled(term);
    }

    private static Term atoms(Term one, Term other) {
        Term left = one.isConstant() ? other : one;
        Term right = one.isConstant() ? one : other;
        if (left.isConstant() || left.equals(right)) {
            return left.terms.bool(left.equals(right));
        }
        if (left.op == Op.CONCAT && (right.isConstant() || splitsAlike(left, right))) {
            int split = left.args[1].width;
            Term high = left.args[0].eq(right.extract(split, left.width - split));
            return high.isZero() ? high : high.and(left.args[1].eq(right.extract(0, split)));
        }
        if (left.op == Op.SEXT && (right.isConstant() || splitsAlike(left, right))) {
            Term narrow = right.extract(0, left.args[0].width);
            return narrow.resize(left.width, true).equals(right) ? left.args[0].eq(narrow) : left.terms.bool(false);
        }
        if (right.isConstant() && left.op == Op.ITE && (left.args[1].isConstant() || left.args[2].isConstant())) {
            return left.args[0].ite(left.args[1].eq(right), left.args[2].eq(right));
        }
        if (right.isZero() && left.op == Op.XOR && left.args.length == 2) {
            return left.args[0].eq(left.args[1]);
        }
        boolean ordered = right.isConstant() || left.id < right.id;
        return left.terms.node(Op.EQ, 1, ordered ? left : right, ordered ? right : left);
    }

    private static boolean splitsAlike(Term left, Term right) {
        return left.op == right.op && left.args[0].width == right.args[0].width;
    }
}
