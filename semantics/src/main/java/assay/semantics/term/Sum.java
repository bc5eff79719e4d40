package assay.semantics.term;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A linear combination of terms: the normal form of ADD, and of MUL by a constant. */
final class Sum {
    private final Term sample;
    final TreeMap<Term, BigInteger> coefficients = new TreeMap<>();
    BigInteger constant = BigInteger.ZERO;

    Sum(Term sample) {
        this.sample = sample;
    }

    static Term of(List<Term> operands) {
        Sum sum = new Sum(operands.getFirst());
        for (Term operand : operands) {
            sum.add(operand, BigInteger.ONE);
        }
        return sum.term();
    }

    static Sum difference(Term left, Term right) {
        return new Sum(left).add(left, BigInteger.ONE).add(right, BigInteger.ONE.negate());
    }

    Sum add(Term term, BigInteger scale) {
        if (term.isConstant()) {
            constant = wrap(constant.add(term.value().multiply(scale)));
        } else if (term.op == Op.ADD && term.args.length <= BitwiseRules.MOST_FLATTENED) {
            for (Term arg : term.args) {
                add(arg, scale);
            }
        } else if (term.op == Op.NOT) {
            constant = wrap(constant.subtract(scale));
            add(term.args[0], scale.negate());
        } else if (isScaled(term)) {
            add(term.args[1], scale.multiply(term.args[0].value()));
        } else {
            BigInteger total =
                    wrap(coefficients.getOrDefault(term, BigInteger.ZERO).add(scale));
            if (total.signum() == 0) {
                coefficients.remove(term);
            } else {
                coefficients.put(term, total);
            }
        }
        return this;
    }

    /** Whether this is a constant times something else. No other product has a constant operand. */
    static boolean isScaled(Term term) {
        return term.op == Op.MUL && term.args[0].isConstant();
    }

    Term term() {
        List<Term> parts = new ArrayList<>();
        for (Map.Entry<Term, BigInteger> entry : coefficients.entrySet()) {
            Term scale = sample.constant(entry.getValue());
            Term atom = entry.getKey();
            if (coefficients.size() == 1 && scale.isOnes() && constant.equals(scale.value())) {
                return atom.not();
            }
            boolean plain = entry.getValue().equals(BigInteger.ONE);
            parts.add(plain ? atom : sample.terms.node(Op.MUL, sample.width, scale, atom));
        }
        if (constant.signum() != 0 || parts.isEmpty()) {
            parts.add(sample.constant(constant));
        }
        return sample.width == 1 ? BitwiseRules.xor(parts) : BitwiseRules.combine(Op.ADD, parts);
    }

    private BigInteger wrap(BigInteger value) {
        return WideArithmetic.wrap(value, sample.width);
    }
}
