package assay.semantics.smt;

import assay.semantics.term.Op;
import assay.semantics.term.Term;
import assay.semantics.term.WideArithmetic;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.java_smt.api.BooleanFormula;
import org.sosy_lab.java_smt.api.FormulaManager;
import org.sosy_lab.java_smt.api.IntegerFormulaManager;
import org.sosy_lab.java_smt.api.Model;
import org.sosy_lab.java_smt.api.NumeralFormula.IntegerFormula;

/**
 * Turns terms into linear arithmetic on unbounded integers, where sums and comparisons of 64 bits cost no more than
 * those of 8. What is not linear gets a variable with some bounds, so a model may be false, and must be checked.
 */
final class LinearTranslation extends Translator {

    private final IntegerFormulaManager numbers;
    private final Map<Term, BooleanFormula> booleans = new HashMap<>();
    private final Map<Term, IntegerFormula> values = new HashMap<>();
    /** For each term that is taken apart, where it is cut, and the part from each cut up to the next. */
    private final Map<Term, TreeMap<Integer, @Nullable IntegerFormula>> cuts = new HashMap<>();

    private final List<BooleanFormula> constraints = new ArrayList<>();

    private int names;

    LinearTranslation(FormulaManager manager) {
        super(manager);
        numbers = manager.getIntegerFormulaManager();
    }

    @Override
    BooleanFormula translate(List<Term> order) {
        for (Term term : order) {
            if (term.op() == Op.EXTRACT && !isSign(term)) {
                cut(term.arg(0), term.low(), term.low() + term.width());
            } else if (maskedRun(term) != null) {
                BigInteger mask = Objects.requireNonNull(maskedRun(term)).value();
                cut(term.arg(term.arg(0).isConstant() ? 1 : 0), mask.getLowestSetBit(), mask.bitLength());
            }
        }
        for (Term term : order) {
            if (term.isVariable()) {
                declare(term);
            }
            if (term.width() == 1) {
                booleans.put(term, asBoolean(term));
            } else {
                values.put(term, asNumber(term));
            }
        }
        constraints.add(bool(order.getLast()));
        return logic.and(constraints);
    }

    @Override
    @Nullable
    BigInteger valueIn(Model model, Term variable) {
        return model.evaluate(value(variable));
    }

    private static boolean isSign(Term extract) {
        return extract.width() == 1 && extract.low() == extract.arg(0).width() - 1;
    }

    /** The mask of an AND that keeps one run of bits. */
    private static @Nullable Term maskedRun(Term term) {
        if (term.op() != Op.AND || term.arity() != 2 || term.width() == 1) {
            return null;
        }
        Term mask = term.arg(term.arg(0).isConstant() ? 0 : 1);
        return mask.isConstant()
                        && mask.value().bitCount()
                                == mask.value().bitLength() - mask.value().getLowestSetBit()
                ? mask
                : null;
    }

    private void cut(Term term, int from, int to) {
        TreeMap<Integer, @Nullable IntegerFormula> own = cuts.computeIfAbsent(term, _ -> new TreeMap<>());
        Stream.of(0, from, to, term.width()).forEach(at -> own.put(at, null));
    }

    private BooleanFormula asBoolean(Term term) {
        if (connective(term) instanceof BooleanFormula connected) {
            return connected;
        }
        return switch (term.op()) {
            case EQ -> numbers.equal(value(term.arg(0)), value(term.arg(1)));
            case ULT -> numbers.lessThan(value(term.arg(0)), value(term.arg(1)));
            case SLT -> numbers.lessThan(signed(term.arg(0)), signed(term.arg(1)));
            case EXTRACT ->
                isSign(term)
                        ? isNegative(term.arg(0))
                        : numbers.equal(slice(term.arg(0), term.low(), term.low() + 1), number(BigInteger.ONE));
            default -> logic.makeVariable("b" + names++);
        };
    }

    private IntegerFormula asNumber(Term term) {
        Term mask = maskedRun(term);
        if (mask != null) {
            int from = mask.value().getLowestSetBit();
            return scaled(
                    slice(
                            term.arg(term.arg(0).isConstant() ? 1 : 0),
                            from,
                            mask.value().bitLength()),
                    power(from));
        }
        return switch (term.op()) {
            case CONSTANT -> number(term.value());
            case NOT -> numbers.subtract(number(WideArithmetic.mask(term.width())), value(term.arg(0)));
            case ADD -> sum(term, term.args());
            case MUL -> term.arg(0).isConstant() ? sum(term, List.of(term)) : any(term);
            case ITE -> logic.ifThenElse(bool(term.arg(0)), value(term.arg(1)), value(term.arg(2)));
            case CONCAT ->
                term.arg(0).isZero()
                        ? value(term.arg(1))
                        : numbers.add(
                                scaled(value(term.arg(0)), power(term.arg(1).width())), value(term.arg(1)));
            case EXTRACT -> slice(term.arg(0), term.low(), term.low() + term.width());
            case SEXT ->
                numbers.add(
                        value(term.arg(0)),
                        when(
                                isNegative(term.arg(0)),
                                power(term.width()).subtract(power(term.arg(0).width()))));
            case UDIV, UREM, SDIV, SREM -> divide(term);
            case AND, LSHR -> {
                IntegerFormula result = any(term);
                term.args().stream()
                        .limit(term.op() == Op.AND ? term.arity() : 1)
                        .forEach(arg -> constraints.add(numbers.lessOrEquals(result, value(arg))));
                yield result;
            }
            default -> any(term);
        };
    }

    /** The exact sum, less however many times it wraps. */
    private IntegerFormula sum(Term term, List<Term> parts) {
        List<IntegerFormula> summands = new ArrayList<>();
        BigInteger least = BigInteger.ZERO;
        BigInteger most = BigInteger.ZERO;
        for (Term part : parts) {
            boolean isScaled = part.op() == Op.MUL && part.arg(0).isConstant();
            Term atom = part.isConstant() ? part.constant(1) : isScaled ? part.arg(1) : part;
            BigInteger scale = part.isConstant() || isScaled
                    ? WideArithmetic.signed((isScaled ? part.arg(0) : part).value(), term.width())
                    : BigInteger.ONE;
            // A small negative number is far cheaper as such than as a large one that makes the product wrap.
            boolean signed = atom.op() == Op.SEXT
                    || (isScaled
                            && scale.abs().bitLength() > 1
                            && atom.upperBound().testBit(term.width() - 1));
            int bits = (atom.op() == Op.SEXT ? atom.arg(0) : atom).width() - 1;
            BigInteger low = (signed ? power(bits).negate() : atom.isConstant() ? BigInteger.ONE : BigInteger.ZERO)
                    .multiply(scale);
            BigInteger high = (signed ? WideArithmetic.mask(bits) : atom.upperBound()).multiply(scale);
            summands.add(atom.isConstant() ? number(scale) : scaled(signed ? signed(atom) : value(atom), scale));
            least = least.add(low.min(high));
            most = most.add(low.max(high));
        }
        IntegerFormula exact = numbers.sum(summands);
        BigInteger first = least.shiftRight(term.width());
        BigInteger last = most.shiftRight(term.width());
        BigInteger modulus = power(term.width());
        if (last.subtract(first).compareTo(BigInteger.valueOf(4)) > 0) {
            IntegerFormula result = any(term);
            IntegerFormula wraps = between(first, last);
            constraints.add(numbers.equal(exact, numbers.add(result, scaled(wraps, modulus))));
            return result;
        }
        IntegerFormula result = numbers.subtract(exact, number(last.multiply(modulus)));
        for (BigInteger wraps = last; wraps.compareTo(first) > 0; wraps = wraps.subtract(BigInteger.ONE)) {
            IntegerFormula below = numbers.subtract(
                    exact, number(wraps.subtract(BigInteger.ONE).multiply(modulus)));
            result = logic.ifThenElse(numbers.lessThan(exact, number(wraps.multiply(modulus))), below, result);
        }
        return result;
    }

    /** On magnitudes. It is exact for a constant divisor, and says nothing where the divisor is 0. */
    private IntegerFormula divide(Term term) {
        boolean signed = term.op() == Op.SDIV || term.op() == Op.SREM;
        Term left = term.arg(0);
        Term right = term.arg(1);
        IntegerFormula a = signed ? negatedIf(isNegative(left), signed(left)) : value(left);
        IntegerFormula b = signed ? negatedIf(isNegative(right), signed(right)) : value(right);
        IntegerFormula quotient = between(BigInteger.ZERO, power(term.width()));
        IntegerFormula remainder = between(BigInteger.ZERO, power(term.width()));
        BooleanFormula holds;
        if (right.isConstant()) {
            BigInteger by =
                    signed ? WideArithmetic.signed(right.value(), term.width()).abs() : right.value();
            holds = numbers.equal(a, numbers.add(scaled(quotient, by), remainder));
        } else {
            IntegerFormula zero = number(BigInteger.ZERO);
            holds = logic.and(
                    logic.ifThenElse(
                            numbers.lessThan(a, b),
                            logic.and(numbers.equal(quotient, zero), numbers.equal(remainder, a)),
                            logic.and(
                                    numbers.lessThan(zero, quotient),
                                    numbers.lessOrEquals(numbers.add(remainder, b), a))),
                    logic.ifThenElse(
                            numbers.equal(b, number(BigInteger.ONE)),
                            numbers.equal(quotient, a),
                            numbers.lessOrEquals(scaled(quotient, BigInteger.TWO), a)));
        }
        IntegerFormula exact = term.op() == Op.UDIV || term.op() == Op.SDIV ? quotient : remainder;
        if (signed) {
            BooleanFormula negative =
                    term.op() == Op.SREM ? isNegative(left) : logic.xor(isNegative(left), isNegative(right));
            exact = logic.ifThenElse(
                    logic.and(negative, numbers.lessThan(number(BigInteger.ZERO), exact)),
                    numbers.subtract(number(power(term.width())), exact),
                    exact);
        }
        IntegerFormula result = any(term);
        constraints.add(logic.or(
                numbers.equal(b, number(BigInteger.ZERO)),
                logic.and(holds, numbers.lessThan(remainder, b), numbers.equal(result, exact))));
        return result;
    }

    private IntegerFormula slice(Term term, int from, int to) {
        TreeMap<Integer, @Nullable IntegerFormula> parts = Objects.requireNonNull(cuts.get(term));
        if (parts.get(0) == null) {
            for (int at : List.copyOf(parts.headMap(term.width()).keySet())) {
                parts.put(
                        at,
                        between(
                                BigInteger.ZERO,
                                WideArithmetic.mask(Objects.requireNonNull(parts.higherKey(at)) - at)));
            }
            constraints.add(numbers.equal(value(term), slice(term, 0, term.width())));
        }
        List<IntegerFormula> summands = new ArrayList<>();
        parts.subMap(from, to)
                .forEach((at, part) -> summands.add(scaled(Objects.requireNonNull(part), power(at - from))));
        return summands.size() == 1 ? summands.getFirst() : numbers.sum(summands);
    }

    private IntegerFormula any(Term term) {
        return between(BigInteger.ZERO, term.upperBound());
    }

    private IntegerFormula between(BigInteger least, BigInteger most) {
        IntegerFormula variable = numbers.makeVariable("n" + names++);
        constraints.add(numbers.lessOrEquals(number(least), variable));
        constraints.add(numbers.lessOrEquals(variable, number(most)));
        return variable;
    }

    private IntegerFormula negatedIf(BooleanFormula condition, IntegerFormula value) {
        return logic.ifThenElse(condition, numbers.negate(value), value);
    }

    private IntegerFormula signed(Term term) {
        if (term.isConstant()) {
            return number(WideArithmetic.signed(term.value(), term.width()));
        }
        return term.op() == Op.SEXT
                ? signed(term.arg(0))
                : numbers.subtract(value(term), when(isNegative(term), power(term.width())));
    }

    private BooleanFormula isNegative(Term term) {
        return term.width() == 1 ? bool(term) : numbers.greaterOrEquals(value(term), number(power(term.width() - 1)));
    }

    private IntegerFormula when(BooleanFormula condition, BigInteger value) {
        return logic.ifThenElse(condition, number(value), number(BigInteger.ZERO));
    }

    private IntegerFormula scaled(IntegerFormula value, BigInteger scale) {
        return scale.equals(BigInteger.ONE) ? value : numbers.multiply(number(scale), value);
    }

    private IntegerFormula number(BigInteger value) {
        return numbers.makeNumber(value);
    }

    private static BigInteger power(int exponent) {
        return BigInteger.ONE.shiftLeft(exponent);
    }

    @Override
    BooleanFormula bool(Term term) {
        return Objects.requireNonNull(booleans.get(term));
    }

    private IntegerFormula value(Term term) {
        return term.width() == 1 ? when(bool(term), BigInteger.ONE) : Objects.requireNonNull(values.get(term));
    }
}
