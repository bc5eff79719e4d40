package assay.semantics.term;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Multiplication, and whether it overflows. */
final class ProductRules {
    private static final int MOST_FACTORS = 8;

    private ProductRules() {}

    static Term multiply(List<Term> operands) {
        Term first = operands.getFirst();
        if (first.width == 1) {
            return BitwiseRules.and(operands);
        }
        BigInteger scale = BigInteger.ONE;
        List<Term> factors = new ArrayList<>();
        for (Term operand : operands) {
            if (operand.isConstant() || Sum.isScaled(operand)) {
                scale = scale.multiply((operand.isConstant() ? operand : operand.args[0]).value());
            }
            Term rest = Sum.isScaled(operand) ? operand.args[1] : operand;
            if (rest.op == Op.MUL && rest.args.length < MOST_FACTORS) {
                Collections.addAll(factors, rest.args);
            } else if (!rest.isConstant()) {
                factors.add(rest);
            }
        }
        if (factors.isEmpty()) {
            return first.constant(scale);
        }
        Collections.sort(factors);
        return new Sum(first).add(product(factors), scale).term();
    }

    /** A factor that is one of two constants only selects, which costs the solver far less than a multiplier. */
    private static Term product(List<Term> factors) {
        for (int i = 0; i < factors.size() && factors.size() > 1; i++) {
            Term factor = factors.get(i);
            if (KnownBits.leadingZeros(factor) == factor.width - 1) {
                factors.remove(i);
                return factor.extract(0, 1).ite(multiply(factors), factor.constant(0));
            } else if (factors.size() == 2 && ChoiceRules.isConstantChoice(factor)) {
                Term other = factors.get(1 - i);
                return factor.args[0].ite(other.mul(factor.args[1]), other.mul(factor.args[2]));
            }
        }
        return BitwiseRules.combine(Op.MUL, factors);
    }

    static Term overflows(Term left, Term right, boolean signed) {
        Terms terms = left.terms;
        int width = left.width;
        boolean fits = signed
                ? KnownBits.signBits(left) + KnownBits.signBits(right) > width + 1
                : KnownBits.upperBound(left)
                                .multiply(KnownBits.upperBound(right))
                                .bitLength()
                        <= width;
        if (fits || left.isZero() || right.isZero()) {
            return terms.bool(false);
        }
        if (left.isConstant() != right.isConstant()) {
            return left.isConstant()
                    ? outOfRange(right, left.value(), signed)
                    : outOfRange(left, right.value(), signed);
        }
        Op op = signed ? Op.SMUL_OVERFLOWS : Op.UMUL_OVERFLOWS;
        return left.id < right.id ? terms.node(op, 1, left, right) : terms.node(op, 1, right, left);
    }

    private static Term outOfRange(Term term, BigInteger factor, boolean signed) {
        if (!signed) {
            return term.constant(WideArithmetic.mask(term.width).divide(factor)).ult(term);
        }
        BigInteger by = WideArithmetic.signed(factor, term.width);
        BigInteger max = WideArithmetic.mask(term.width - 1);
        BigInteger one = max.divide(by);
        BigInteger other = max.not().divide(by).min(max);
        return term.less(term.constant(one.min(other)), true)
                .or(term.constant(one.max(other)).less(term, true));
    }
}
