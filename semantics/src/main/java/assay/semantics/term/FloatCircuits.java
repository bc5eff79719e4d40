package assay.semantics.term;

import java.util.List;
import java.util.function.IntFunction;

/** Each floating-point operator in terms of integer ones. This is their definition, for solver and evaluator alike. */
public final class FloatCircuits {
    /** Enough for the exponent of any product, and for the length of any integer. */
    private static final int EXPONENT = 20;

    private FloatCircuits() {}

    /** The significand times two to the exponent. Its lowest bit may stand for all that lies below it. */
    private record Exact(Term sign, Term exponent, Term significand) {
        Exact normalized() {
            Term zeros = significand.apply(Op.LEADING_ZEROS);
            return new Exact(sign, exponent.sub(zeros.resize(EXPONENT, false)), significand.apply(Op.SHL, zeros));
        }

        Exact widened(int bits) {
            return bits <= 0
                    ? this
                    : new Exact(sign, exponent.add(-bits), significand.concat(sign.terms.constant(bits, 0)));
        }
    }

    public static Term build(FloatOp.Code code, int width, List<Term> operands) {
        Terms terms = operands.getFirst().terms;
        Term special = code.divides() ? code.from().isZero(operands.get(1)) : terms.bool(false);
        for (Term operand : operands.subList(0, code.floats(operands.size()))) {
            special = special.or(code.from().exponent(operand).eq(-1));
        }
        return special.ite(terms.constant(width, 0), ofFinite(code, width, operands));
    }

    private static Term ofFinite(FloatOp.Code code, int width, List<Term> operands) {
        FloatFormat format = code.from();
        Term first = operands.getFirst();
        if (code.op() == FloatOp.FROM_UNSIGNED) {
            return round(code.to(), new Exact(first.terms.bool(false), first.terms.constant(EXPONENT, 0), first));
        }
        Exact a = unpack(format, first);
        IntFunction<Exact> operand = i -> unpack(format, operands.get(i));
        return switch (code.op()) {
            case ADD -> round(format, sum(a, operand.apply(1)));
            case MULTIPLY -> round(format, product(a, operand.apply(1)));
            case FUSED ->
                round(
                        format,
                        sum(
                                product(a, operand.apply(1)).normalized(),
                                operand.apply(2).normalized().widened(format.precision)));
            case DIVIDE ->
                round(format, quotient(a.normalized(), operand.apply(1).normalized()));
            case REMAINDER -> round(format, remainder(format, a, operand.apply(1)));
            case ROOT -> round(format, root(a.normalized()));
            case FLOOR, CEILING, TRUNCATE, NEAREST_EVEN, NEAREST_AWAY ->
                a.exponent.isNegative().ite(round(format, integral(a, code.op())), first);
            case SCALE -> {
                Term by = operands.get(1).resize(Math.max(EXPONENT, operands.get(1).width), true);
                Term most = by.constant(1 << (EXPONENT - 3));
                Term clamped = by.less(most.negate(), true)
                        .ite(most.negate(), most.less(by, true).ite(most, by));
                yield round(format, new Exact(a.sign, a.exponent.add(clamped.extract(0, EXPONENT)), a.significand));
            }
            case CONVERT, FROM_UNSIGNED -> round(code.to(), a);
            case TO_UNSIGNED -> {
                Term whole = a.significand.resize(width + format.precision, false);
                Term shifted = a.exponent
                        .isNegative()
                        .ite(
                                whole.apply(Op.LSHR, distance(a.exponent.negate(), whole)),
                                whole.apply(Op.SHL, distance(a.exponent, whole)));
                Term fits = a.exponent
                        .less(a.exponent.constant(width), true)
                        .and(shifted.extract(width, format.precision).eq(0));
                yield fits.ite(shifted.extract(0, width), first.terms.constant(width, -1));
            }
        };
    }

    private static Exact unpack(FloatFormat format, Term bits) {
        Term normal = format.exponent(bits).eq(0).not();
        Term biased = format.exponent(bits).resize(EXPONENT, false);
        Term exponent = normal.ite(biased, biased.constant(1)).add(1L - format.bias() - format.precision);
        return new Exact(bits.isNegative(), exponent, normal.concat(format.fraction(bits)));
    }

    /** A count that is not negative, as an amount to shift a value by. */
    private static Term distance(Term count, Term value) {
        return count.ult(count.constant(value.width))
                .ite(count.resize(value.width, false), value.constant(value.width));
    }

    /** Shifts right, and sets the lowest bit if any that was set is lost. */
    private static Term sticky(Term value, Term count) {
        Term by = distance(count, value);
        Term lost = value.and(value.constant(-1).apply(Op.SHL, by).not()).eq(0).not();
        return value.apply(Op.LSHR, by).or(lost.resize(value.width, false));
    }

    /** Of two numbers whose significands start at the same bit, unless an exponent is the least there is. */
    private static Exact sum(Exact a, Exact b) {
        Term less =
                a.exponent.less(b.exponent, true).or(a.exponent.eq(b.exponent).and(a.significand.ult(b.significand)));
        Term swaps = a.significand.eq(0).or(b.significand.eq(0).not().and(less));
        Exact large = new Exact(
                        swaps.ite(b.sign, a.sign),
                        swaps.ite(b.exponent, a.exponent),
                        swaps.ite(b.significand, a.significand))
                .widened(3);
        Exact small = new Exact(a.sign, swaps.ite(a.exponent, b.exponent), swaps.ite(a.significand, b.significand))
                .widened(3);
        int width = large.significand.width + 1;
        Term upper = large.significand.resize(width, false);
        Term lower =
                sticky(small.significand, large.exponent.sub(small.exponent)).resize(width, false);
        Term total = a.sign.xor(b.sign).ite(upper.sub(lower), upper.add(lower));
        return new Exact(total.eq(0).ite(a.sign.and(b.sign), large.sign), large.exponent, total);
    }

    private static Exact product(Exact a, Exact b) {
        int width = 2 * a.significand.width;
        return new Exact(
                a.sign.xor(b.sign),
                a.exponent.add(b.exponent),
                a.significand.resize(width, false).mul(b.significand.resize(width, false)));
    }

    private static Exact quotient(Exact a, Exact b) {
        int bits = a.significand.width + 2;
        Exact dividend = a.widened(bits);
        Term divisor = b.significand.resize(dividend.significand.width, false);
        Term inexact = dividend.significand.apply(Op.UREM, divisor).eq(0).not();
        Term digits = dividend.significand.apply(Op.UDIV, divisor).extract(0, bits + 1);
        return new Exact(a.sign.xor(b.sign), dividend.exponent.sub(b.exponent).add(-1), digits.concat(inexact));
    }

    private static Exact remainder(FloatFormat format, Exact a, Exact b) {
        Term smaller = a.exponent.less(b.exponent, true);
        Term dividend = a.significand.resize((1 << format.exponentBits) + format.precision, false);
        Term rest = dividend.apply(Op.SHL, distance(a.exponent.sub(b.exponent), dividend))
                .apply(Op.UREM, b.significand.resize(dividend.width, false));
        return new Exact(
                a.sign,
                smaller.ite(a.exponent, b.exponent),
                smaller.ite(a.significand, rest.extract(0, format.precision)));
    }

    /** One digit at a time, as on paper. */
    private static Exact root(Exact a) {
        int digits = a.significand.width + 3;
        Exact wide = a.widened(2 * digits - 1 - a.significand.width);
        Term odd = wide.exponent.extract(0, 1);
        Term zero = a.sign.terms.bool(false);
        Term radicand = odd.ite(wide.significand.concat(zero), zero.concat(wide.significand));
        Term root = zero;
        Term rest = zero;
        for (int i = digits - 1; i >= 0; i--) {
            Term trial = root.concat(zero.terms.constant(2, 1));
            rest = rest.resize(root.width + 1, false).concat(radicand.extract(2 * i, 2));
            Term fits = trial.resize(rest.width, false).ule(rest);
            rest = fits.ite(rest.sub(trial.resize(rest.width, false)), rest);
            root = root.concat(fits);
        }
        return new Exact(
                a.sign,
                wide.exponent.apply(Op.ASHR, wide.exponent.constant(1)).add(-1),
                root.concat(rest.eq(0).not()));
    }

    private static Exact integral(Exact a, FloatOp mode) {
        Term shifted = sticky(a.widened(2).significand, a.exponent.negate());
        Term half = shifted.extract(1, 1);
        Term below = shifted.extract(0, 1);
        Term up = switch (mode) {
            case FLOOR -> a.sign.and(half.or(below));
            case CEILING -> a.sign.not().and(half.or(below));
            case NEAREST_EVEN -> half.and(below.or(shifted.extract(2, 1)));
            case NEAREST_AWAY -> half;
            default -> half.constant(0);
        };
        Term whole = shifted.extract(2, a.significand.width);
        return new Exact(a.sign, a.exponent.constant(0), whole.add(up.resize(whole.width, false)));
    }

    private static Term round(FloatFormat format, Exact exact) {
        Terms terms = exact.sign.terms;
        Exact value =
                exact.widened(format.precision + 2 - exact.significand.width).normalized();
        int width = value.significand.width;
        int extra = width - format.precision;
        Term biased = value.exponent.add(width - 1L + format.bias());
        Term one = biased.constant(1);
        Term tiny = biased.less(one, true);
        Term digits = sticky(value.significand, tiny.ite(one.sub(biased), biased.constant(0)));
        Term up = digits.extract(extra - 1, 1)
                .and(digits.extract(extra, 1)
                        .or(digits.extract(0, extra - 1).eq(0).not()));
        // The hidden bit, and a carry out of the fraction, each add one to the exponent.
        Term scale = tiny.ite(biased.constant(0), biased.add(-1))
                .extract(0, format.exponentBits)
                .concat(terms.constant(format.precision - 1, 0));
        Term magnitude = scale.add(digits.extract(extra, format.precision).resize(scale.width, false))
                .add(up.resize(scale.width, false));
        Term finite = biased.less(biased.constant((1L << format.exponentBits) - 1), true);
        return value.sign.concat(
                exact.significand.eq(0).ite(magnitude.constant(0), finite.ite(magnitude, format.infinity(terms))));
    }
}
