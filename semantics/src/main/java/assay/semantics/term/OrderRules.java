package assay.semantics.term;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Signed and unsigned less-than. A constant always ends up on the right. */
final class OrderRules {
    private OrderRules() {}

    static Term less(Term left, Term right, boolean signed) {
        Terms terms = left.terms;
        Op op = signed ? Op.SLT : Op.ULT;
        if (left.equals(right)) {
            return terms.bool(false);
        }
        if (left.isConstant() && right.isConstant()) {
            return terms.node(op, 1, left, right);
        }
        if (left.width == 1) {
            return signed ? left.and(right.not()) : left.not().and(right);
        }
        if (left.isConstant()) {
            boolean greatest = signed ? left.equals(left.signedMax()) : left.isOnes();
            return greatest
                    ? terms.bool(false)
                    : less(right, left.add(1), signed).not();
        }
        if (right.isConstant() && ChoiceRules.isConstantChoice(left)) {
            return left.args[0].ite(less(left.args[1], right, signed), less(left.args[2], right, signed));
        }
        Term simpler = signed ? signed(left, right) : unsigned(left, right);
        return simpler != null ? simpler : terms.node(op, 1, left, right);
    }

    private static @Nullable Term signed(Term left, Term right) {
        if (right.isZero()) {
            return left.isNegative();
        }
        if (right.equals(right.signedMin())) {
            return left.terms.bool(false);
        }
        Term leftSign = left.isNegative();
        Term rightSign = right.isNegative();
        if (leftSign.isConstant() && rightSign.isConstant()) {
            return leftSign.equals(rightSign) ? left.ult(right) : leftSign;
        }
        int needed = left.width + 1 - Math.min(KnownBits.signBits(left), KnownBits.signBits(right));
        return needed < left.width ? less(left.extract(0, needed), right.extract(0, needed), true) : null;
    }

    private static @Nullable Term unsigned(Term left, Term right) {
        if (KnownBits.upperBound(left).compareTo(KnownBits.lowerBound(right)) < 0) {
            return left.terms.bool(true);
        }
        if (KnownBits.lowerBound(left).compareTo(KnownBits.upperBound(right)) >= 0) {
            return left.terms.bool(false);
        }
        if (right.isOnes()) {
            return left.ne(right);
        }
        if (right.isConstant() && right.value().equals(BigInteger.ONE)) {
            return left.eq(0);
        }
        boolean extended = left.op == Op.CONCAT && (right.op == Op.CONCAT || right.isConstant());
        int needed = left.width - Math.min(KnownBits.leadingZeros(left), KnownBits.leadingZeros(right));
        return extended && needed < left.width ? left.extract(0, needed).ult(right.extract(0, needed)) : null;
    }
}
