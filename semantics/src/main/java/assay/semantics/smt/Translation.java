package assay.semantics.smt;

import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.java_smt.api.BitvectorFormula;
import org.sosy_lab.java_smt.api.BitvectorFormulaManager;
import org.sosy_lab.java_smt.api.BooleanFormula;
import org.sosy_lab.java_smt.api.Formula;
import org.sosy_lab.java_smt.api.FormulaManager;
import org.sosy_lab.java_smt.api.Model;

/** Turns the terms of an {@link Encoding} into JavaSMT's formulas. */
final class Translation extends Translator {

    private final BitvectorFormulaManager vectors;
    private final Map<Term, Formula> formulas = new HashMap<>();

    Translation(FormulaManager manager) {
        super(manager);
        vectors = manager.getBitvectorFormulaManager();
    }

    @Override
    BooleanFormula translate(List<Term> order) {
        for (Term term : order) {
            formulas.put(term, term.width() == 1 ? asBoolean(term) : asVector(term));
        }
        return bool(order.getLast());
    }

    @Override
    @Nullable
    BigInteger valueIn(Model model, Term variable) {
        return model.evaluate(vector(variable));
    }

    private Formula asBoolean(Term term) {
        if (connective(term) instanceof BooleanFormula connected) {
            return connected;
        }
        return switch (term.op()) {
            case APPLY -> logic.makeVariable(declare(term));
            case EQ -> vectors.equal(vector(term.arg(0)), vector(term.arg(1)));
            case ULT, SLT -> vectors.lessThan(vector(term.arg(0)), vector(term.arg(1)), term.op() == Op.SLT);
            default -> vectors.equal(asVector(term), vectors.makeBitvector(1, 1));
        };
    }

    private BitvectorFormula asVector(Term term) {
        return switch (term.op()) {
            case CONSTANT -> vectors.makeBitvector(term.width(), term.value());
            case APPLY -> vectors.makeVariable(term.width(), declare(term));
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

    @Override
    BooleanFormula bool(Term term) {
        return (BooleanFormula) Objects.requireNonNull(formulas.get(term));
    }

    private BitvectorFormula vector(Term term) {
        return Objects.requireNonNull(formulas.get(term)) instanceof BitvectorFormula vector
                ? vector
                : logic.ifThenElse(bool(term), vectors.makeBitvector(1, 1), vectors.makeBitvector(1, 0));
    }
}
