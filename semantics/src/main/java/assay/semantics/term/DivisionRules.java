package assay.semantics.term;

import java.math.BigInteger;

/** Division and remainder. */
final class DivisionRules {
    private DivisionRules() {}

    static Term divide(Op op, Term left, Term right) {
        Terms terms = left.terms;
        int width = left.width;
        boolean quotient = op == Op.UDIV || op == Op.SDIV;
        if (left.isConstant() && right.isConstant()) {
            return terms.node(op, width, left, right);
        }
        if (left.isZero() || left.equals(right)) {
            return quotient
                    ? right.eq(0).ite(left.constant(-1), left.constant(left.isZero() ? 0 : 1))
                    : left.constant(0);
        }
        if (ChoiceRules.isConstantChoice(right)) {
            return right.args[0].ite(divide(op, left, right.args[1]), divide(op, left, right.args[2]));
        }
        if (op == Op.SDIV || op == Op.SREM) {
            if (left.isNegative().isZero() && right.isNegative().isZero()) {
                return divide(quotient ? Op.UDIV : Op.UREM, left, right);
            }
            // One bit more than the dividend needs holds even the quotient of the least number by -1.
            int needed = width + 1 - Math.min(KnownBits.signBits(left) - 1, KnownBits.signBits(right));
            if (needed < width && !right.isConstant()) {
                return terms.node(op, needed, left.extract(0, needed), right.extract(0, needed))
                        .resize(width, true);
            }
            if (right.isOnes() || (right.isConstant() && right.value().equals(BigInteger.ONE))) {
                return quotient ? left.mul(right) : left.constant(0);
            }
            return terms.node(op, width, left, right);
        }
        if (right.isConstant() && right.value().bitCount() == 1) {
            Term distance = left.constant(right.value().getLowestSetBit());
            return quotient ? left.apply(Op.LSHR, distance) : left.and(right.add(-1));
        }
        if (left.ult(right).isOnes()) {
            return quotient ? left.constant(0) : left;
        }
        int needed = width - Math.min(KnownBits.leadingZeros(left), KnownBits.leadingZeros(right));
        if (needed < width && needed > 0) {
            Term narrow = divide(op, left.extract(0, needed), right.extract(0, needed))
                    .resize(width, false);
            return quotient ? right.eq(0).ite(left.constant(-1), narrow) : narrow;
        }
        return terms.node(op, width, left, right);
    }
}
