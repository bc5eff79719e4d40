package assay.semantics.ops;

import assay.semantics.state.Run;
import assay.semantics.term.FloatFormat;
import assay.semantics.term.FloatOp;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.List;

/**
 * A floating-point value with its NaN-ness apart. Arithmetic sees only that, and not which NaN was chosen.
 *
 * @param bits the value, wherever it is no NaN
 */
record Real(FloatFormat format, Term bits, Term nan) {
    static Real of(Run run, FloatFormat format, Term bits) {
        List<Term> known = run.reals.get(List.of(format, bits));
        if (known != null) {
            return new Real(format, known.get(0), known.get(1));
        }
        Real real = new Real(format, bits, format.isNaN(bits));
        if (bits.op() == Op.ITE && (bits.has(run.side.choice()) || bits.has(run.side.undef()))) {
            real = ite(bits.arg(0), of(run, format, bits.arg(1)), of(run, format, bits.arg(2)));
        }
        return real.describes(run, bits);
    }

    static Real ite(Term condition, Real yes, Real no) {
        return new Real(yes.format, condition.ite(yes.bits, no.bits), condition.ite(yes.nan, no.nan));
    }

    /** Notes that these are the parts of a term. */
    Real describes(Run run, Term whole) {
        if (!whole.isConstant()) {
            run.reals.put(List.of(format, whole), List.of(bits, nan));
        }
        return this;
    }

    Term sign() {
        return bits.isNegative();
    }

    Term magnitude() {
        return format.magnitude(bits);
    }

    Term isZero() {
        return format.isZero(bits).and(nan.not());
    }

    Term isInfinite() {
        return format.isInfinite(bits).and(nan.not());
    }

    Real withSign(Term sign) {
        return new Real(format, sign.concat(magnitude()), nan);
    }

    Real negated() {
        return withSign(sign().not());
    }

    Real plus(Real other) {
        Term opposed = sign().xor(other.sign());
        Term sum = other.magnitude().isZero()
                ? isZero().ite(sign().and(other.sign()).concat(magnitude()), bits)
                : FloatOp.ADD.apply(format, bits, other.bits);
        if (magnitude().isZero() && !other.magnitude().isZero()) {
            return other.plus(this);
        }
        boolean ordered = bits.compareTo(other.bits) < 0;
        Real first = ordered ? this : other;
        Real second = ordered ? other : this;
        return new Real(
                format,
                first.isInfinite().ite(first.bits, second.isInfinite().ite(second.bits, sum)),
                nan.or(other.nan).or(isInfinite().and(other.isInfinite()).and(opposed)));
    }

    Real times(Real other) {
        Term product =
                other.isOne() ? magnitude() : isOne() ? other.magnitude() : ofMagnitudes(FloatOp.MULTIPLY, other);
        Term invalid = isInfinite().and(other.isZero()).or(isZero().and(other.isInfinite()));
        return signed(other, isInfinite().or(other.isInfinite()), isZero().or(other.isZero()), product, invalid);
    }

    Real over(Real other) {
        Term invalid = isZero().and(other.isZero()).or(isInfinite().and(other.isInfinite()));
        return signed(
                other,
                isInfinite().or(other.isZero()),
                isZero().or(other.isInfinite()),
                other.isOne() ? magnitude() : ofMagnitudes(FloatOp.DIVIDE, other),
                invalid);
    }

    Real modulo(Real other) {
        Term rest = other.isInfinite().ite(magnitude(), ofMagnitudes(FloatOp.REMAINDER, other));
        return new Real(
                format, sign().concat(rest), nan.or(other.nan).or(isInfinite()).or(other.isZero()));
    }

    Real fused(Real factor, Real addend) {
        Real product = times(factor);
        Term overflows = isInfinite().or(factor.isInfinite());

        Term plain = FloatOp.FUSED.apply(format, bits, factor.bits, addend.bits);
        Term invalid = overflows.and(addend.isInfinite()).and(product.sign().xor(addend.sign()));
        return new Real(
                format,
                overflows.ite(product.bits, addend.isInfinite().ite(addend.bits, plain)),
                product.nan.or(addend.nan).or(invalid));
    }

    Real root() {
        return keepingSign(FloatOp.ROOT.apply(format, withSign(nan.constant(0)).bits), sign().and(isZero().not()));
    }

    /** A finite result with this value's sign, where infinities and zeros stay as they are. */
    Real keepingSign(Term finite, Term invalid) {
        return new Real(
                format,
                sign().concat(isInfinite().or(isZero()).ite(magnitude(), format.magnitude(finite))),
                nan.or(invalid));
    }

    Real converted(FloatFormat to) {
        Term finite = new FloatOp.Code(FloatOp.CONVERT, format, to).apply(to.width(), withSign(nan.constant(0)).bits);
        return new Real(to, sign().concat(isInfinite().ite(to.infinity(bits.terms()), to.magnitude(finite))), nan);
    }

    /** Where neither is a NaN. Unless {@code zeros} is set, -0 is not below +0. */
    Term isBelow(Real other, boolean zeros) {
        Term apart = zeros ? nan.constant(1) : isZero().and(other.isZero()).not();
        return sign().ite(
                        other.sign().ite(other.magnitude().ult(magnitude()), apart),
                        other.sign().not().and(magnitude().ult(other.magnitude())));
    }

    Term isEqual(Real other) {
        return magnitude().eq(other.magnitude()).and(sign().eq(other.sign()).or(isZero()));
    }

    private boolean isOne() {
        return magnitude().equals(format.power(bits.terms(), format.bias()));
    }

    private Term ofMagnitudes(FloatOp op, Real other) {
        Term plus = nan.constant(0);
        return format.magnitude(op.apply(format, withSign(plus).bits, other.withSign(plus).bits));
    }

    private Real signed(Real other, Term infinite, Term zero, Term finite, Term invalid) {
        Term magnitude = infinite.ite(format.infinity(bits.terms()), zero.ite(finite.constant(0), finite));
        return new Real(
                format,
                sign().xor(other.sign()).concat(magnitude),
                nan.or(other.nan).or(invalid));
    }
}
