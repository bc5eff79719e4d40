package assay.semantics.smt;

import assay.semantics.term.Point;
import assay.semantics.term.Term;
import assay.semantics.term.WideArithmetic;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.java_smt.api.BooleanFormula;
import org.sosy_lab.java_smt.api.BooleanFormulaManager;
import org.sosy_lab.java_smt.api.FormulaManager;
import org.sosy_lab.java_smt.api.Model;

/** Turns terms into one of JavaSMT's formulas, and its models back into values. */
abstract class Translator {
    final BooleanFormulaManager logic;
    private final List<Term> variables = new ArrayList<>();

    Translator(FormulaManager manager) {
        logic = manager.getBooleanFormulaManager();
    }

    /** The formula of the last of these terms, which come operands first. */
    abstract BooleanFormula translate(List<Term> order);

    /** The formula of a boolean that has been translated. */
    abstract BooleanFormula bool(Term term);

    /** The model's value for a variable that is no boolean, if it has one. */
    abstract @Nullable BigInteger valueIn(Model model, Term variable);

    final Map<Point.Cell, BigInteger> read(Model model) {
        Map<Point.Cell, BigInteger> values = new HashMap<>();
        for (Term variable : variables) {
            BigInteger value = variable.width() > 1
                    ? valueIn(model, variable)
                    : Boolean.TRUE.equals(model.evaluate(bool(variable))) ? BigInteger.ONE : null;
            values.put(
                    Point.Cell.of(variable),
                    value == null ? BigInteger.ZERO : WideArithmetic.wrap(value, variable.width()));
        }
        return values;
    }

    /** Has {@link #read} give this variable, and names it. Names repeat from query to query, so that a context holds few. */
    final String declare(Term variable) {
        variables.add(variable);
        return "v" + variables.size() + "w" + variable.width();
    }

    /** A boolean that is constant, or made of other booleans; else null. */
    final @Nullable BooleanFormula connective(Term term) {
        return switch (term.op()) {
            case CONSTANT -> logic.makeBoolean(term.isOnes());
            case NOT -> logic.not(bool(term.arg(0)));
            case AND -> logic.and(term.args().stream().map(this::bool).toList());
            case XOR -> term.args().stream().map(this::bool).reduce(logic::xor).orElseThrow();
            case ITE -> logic.ifThenElse(bool(term.arg(0)), bool(term.arg(1)), bool(term.arg(2)));
            default -> null;
        };
    }
}
