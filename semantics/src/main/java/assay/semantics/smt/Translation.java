package assay.semantics.smt;

import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.sosy_lab.java_smt.api.BitvectorFormula;
import org.sosy_lab.java_smt.api.BitvectorFormulaManager;
import org.sosy_lab.java_smt.api.BooleanFormula;
import org.sosy_lab.java_smt.api.BooleanFormulaManager;
import org.sosy_lab.java_smt.api.Formula;
import org.sosy_lab.java_smt.api.FormulaManager;
import org.sosy_lab.java_smt.api.Model;

/** Turns the terms of an {@link Encoding} into JavaSMT's formulas. */
final class Translation implements Translator {
    private final BooleanFormulaManager logic;
    private final BitvectorFormulaManager vectors;
    private final Map<Term, Formula> formulas = new HashMap<>();
    private final List<Term> variables = new ArrayList<>();

    Translation(FormulaManager manager) {
        logic = manager.getBooleanFormulaManager();
        vectors = manager.getBitvectorFormulaManager();
    }

    @Override
    public BooleanFormula translate(List<Term> order) {
        for (Term term : order) {
            formulas.put(term, term.width() == 1 ? asBoolean(term) : asVector(term));
        }
        return bool(order.getLast());
    }

    @Override
    public Map<Point.Cell, BigInteger> read(Model model) {
        Map<Point.Cell, BigInteger> values = new HashMap<>();
        for (Term variable : variables) {
            BigInteger value = variable.width() > 1
                    ? model.evaluate(vector(variable))
                    : Boolean.TRUE.equals(model.evaluate(bool(variable))) ? BigInteger.ONE : null;
            values.put(Point.Cell.of(variable), value == null ? BigInteger.ZERO : value);
        }
        return values;
    }

    private Formula asBoolean(Term term) {
        return switch (term.op()) {
            case CONSTANT -> logic.makeBoolean(term.isOnes());
            case APPLY -> logic.makeVariable(name(term));
            case NOT -> logic.not(bool(term.arg(0)));
            case AND -> logic.and(term.args().stream().map(this::bool).toList());
            case XOR -> term.args().stream().map(this::bool).reduce(logic::xor).orElseThrow();
            case ITE -> logic.ifThenElse(bool(term.arg(0)), bool(term.arg(1)), bool(term.arg(2)));
            case EQ -> vectors.equal(vector(term.arg(0)), vector(term.arg(1)));
            case ULT, SLT -> vectors.lessThan(vector(term.arg(0)), vector(term.arg(1)), term.op() == Op.SLT);
            default -> vectors.equal(asVector(term), vectors.makeBitvector(1, 1));
        };
    }

    private BitvectorFormula asVector(Term term) {
        return switch (term.op()) {
            case CONSTANT -> vectors.makeBitvector(term.width(), term.value());
            case APPLY -> vectors.makeVariable(term.width(), name(term));
            case NOT -> vectors.not(vector(term.arg(0)));
            case AND -> fold(term, vectors::and);
            case XOR -> fold(term, vectors::xor);
            case ADD -> sum(term);
            case MUL -> fold(term, vectors::multiply);
            case UDIV, SDIV -> fold(term, (a, b) -> vectors.divide(a, b, term.op() == Op.SDIV));
            case UREM, SREM -> fold(term, (a, b) -> vectors.remainder(a, b, term.op() == Op.SREM));
            case SHL -> fold(term, vectors::shiftLeft);
            case LSHR, ASHR -> fold(term, (a, b) -> vectors.shiftRight(a, b, term.op() == Op.ASHR));
            case ITE -> logic.ifThenElse(bool(term.arg(0)), vector(term.arg(1)), vector(term.arg(2)));
            case CONCAT -> fold(term, vectors::concat);
            case EXTRACT -> vectors.extract(vector(term.arg(0)), term.low() + term.width() - 1, term.low());
            case SEXT ->
                vectors.extend(vector(term.arg(0)), term.width() - term.arg(0).width(), true);
            case EQ,
                    ULT,
                    SLT,
                    UMUL_OVERFLOWS,
                    SMUL_OVERFLOWS,
                    POPCOUNT,
                    LEADING_ZEROS,
                    TRAILING_ZEROS,
                    REVERSE,
                    FLOAT -> throw new IllegalArgumentException(term.op() + " is a boolean, or was not lowered");
        };
    }

    /** Subtracts what has a negative coefficient: multiplying by one takes an adder for each set bit. */
    private BitvectorFormula sum(Term term) {
        BitvectorFormula total = null;
        List<BitvectorFormula> subtracted = new ArrayList<>();
        for (Term part : term.args()) {
            if (part.op() == Op.MUL && part.arg(0).isOnes()) {
                subtracted.add(vector(part.arg(1)));
            } else {
                total = total == null ? vector(part) : vectors.add(total, vector(part));
            }
        }
        total = total == null ? vectors.makeBitvector(term.width(), 0) : total;
        for (BitvectorFormula part : subtracted) {
            total = vectors.subtract(total, part);
        }
        return total;
    }

    private BitvectorFormula fold(Term term, BinaryOperator<BitvectorFormula> operator) {
        BitvectorFormula result = vector(term.arg(0));
        for (int i = 1; i < term.arity(); i++) {
            result = operator.apply(result, vector(term.arg(i)));
        }
        return result;
    }

    /** Names repeat from query to query, so that a context holds few. */
    private String name(Term variable) {
        variables.add(variable);
        return "v" + variables.size() + "w" + variable.width();
    }

    private BooleanFormula bool(Term term) {
        return (BooleanFormula) Objects.requireNonNull(formulas.get(term));
    }

    private BitvectorFormula vector(Term term) {
        return Objects.requireNonNull(formulas.get(term)) instanceof BitvectorFormula vector
                ? vector
                : logic.ifThenElse(bool(term), vectors.makeBitvector(1, 1), vectors.makeBitvector(1, 0));
    }
}
