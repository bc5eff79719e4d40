package assay.semantics.prove;

import assay.semantics.smt.Answer;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides a formula over few bits by trying them all. */
final class Enumeration {
    private static final int BATCH_BITS = 10;

    private Enumeration() {}

    /** Null if that would take more than so many operations. */
    static @Nullable Answer decide(Term formula, Evaluator evaluator, long operations) {
        Map<Point.Cell, BigInteger> fixed = new HashMap<>();
        for (Term conjunct : formula.conjuncts()) {
            Term atom = conjunct.op() == Op.NOT ? conjunct.arg(0) : conjunct;
            if (atom.isVariable()) {
                fixed.put(Point.Cell.of(atom), atom.equals(conjunct) ? BigInteger.ONE : BigInteger.ZERO);
            } else if (conjunct.op() == Op.EQ
                    && conjunct.arg(0).isVariable()
                    && conjunct.arg(1).isConstant()) {
                fixed.put(Point.Cell.of(conjunct.arg(0)), conjunct.arg(1).value());
            }
        }
        int bits = 0;
        long cost = 0;
        List<Term> variables = new ArrayList<>();
        for (Term term : evaluator.graph()) {
            cost += Evaluator.cost(term);
            if (term.op() == Op.APPLY) {
                bits += fixed.containsKey(Point.Cell.of(term)) ? 0 : term.width();
                if (!term.isVariable() || bits > Integer.SIZE) {
                    return null;
                }
                variables.add(term);
            }
        }
        if (cost << bits > operations) {
            return null;
        }
        int size = 1 << Math.min(bits, BATCH_BITS);
        List<Point> points = Collections.nCopies(size, Point.origin());
        for (long start = 0; start < 1L << bits; start += size) {
            formula.terms().budget().check();
            Evaluator.Table table = evaluator.run(points, columns(variables, fixed, start, size), null);
            Evaluator.Column holds = table.column(formula);
            for (int i = 0; i < size; i++) {
                if (holds.isTrue(i)) {
                    for (Term variable : variables) {
                        fixed.put(Point.Cell.of(variable), table.value(variable, i));
                    }
                    return new Answer.Satisfied(Point.origin().with(fixed));
                }
            }
        }
        return Answer.UNSATISFIABLE;
    }

    private static Map<Term, Evaluator.Column> columns(
            List<Term> variables, Map<Point.Cell, BigInteger> fixed, long start, int size) {
        Map<Term, Evaluator.Column> columns = new HashMap<>();
        int shift = 0;
        for (Term variable : variables) {
            Evaluator.Column column = new Evaluator.Column(variable.width(), size);
            BigInteger value = fixed.get(Point.Cell.of(variable));
            for (int i = 0; i < size; i++) {
                if (value == null) {
                    column.set(i, (start + i) >>> shift & ((1L << variable.width()) - 1));
                } else {
                    column.set(i, value);
                }
            }
            shift += value == null ? variable.width() : 0;
            columns.put(variable, column);
        }
        return columns;
    }
}
