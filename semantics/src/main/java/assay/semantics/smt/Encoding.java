package assay.semantics.smt;

import assay.semantics.term.Evaluator;
import assay.semantics.term.Graph;
import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Symbol;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A formula over variables and SMT-LIB's bit-vector operators alone. Each application of a function becomes a variable,
 * with the rule that equal arguments give equal results; most such pairs simplify away.
 */
public final class Encoding {
    private final Map<Symbol, List<Term>> applications = new LinkedHashMap<>();
    private final Map<Term, Term> results = new HashMap<>();
    private final List<Term> constraints = new ArrayList<>();
    private final List<Term> order;
    private final boolean lowers;

    public Encoding(Term original, boolean lowers) {
        this.lowers = lowers;
        constraints.add(Rewriter.of(this::encode).apply(original));
        order = Graph.order(List.of(original.terms().all(constraints)));
    }

    /** The variables that stand for applications. */
    public Collection<Term> results() {
        return results.values();
    }

    public Term formula() {
        return order.getLast();
    }

    /** The formula's terms, operands first. */
    List<Term> order() {
        return order;
    }

    private Term encode(Term term) {
        if (term.op() != Op.APPLY || term.isVariable()) {
            return lowers ? Lowering.lower(term) : term;
        }
        Term result = results.get(term);
        if (result == null) {
            result = term.terms().standIn(term.symbol().name(), term.width());
            List<Term> others = applications.computeIfAbsent(term.symbol(), symbol -> new ArrayList<>());
            for (Term other : others) {
                Term same = sameArguments(term, other);
                if (!same.isZero()) {
                    constraints.add(same.implies(result.eq(Objects.requireNonNull(results.get(other)))));
                }
            }
            others.add(term);
            results.put(term, result);
        }
        return result;
    }

    private static Term sameArguments(Term one, Term other) {
        Term same = one.terms().bool(true);
        for (int i = 0; i < one.arity() && !same.isZero(); i++) {
            same = same.and(one.arg(i).eq(other.arg(i)));
        }
        return same;
    }

    /** The point of the original formula that a model of this one stands for. */
    Point decode(Map<Point.Cell, BigInteger> model) {
        Point point = Point.origin().with(model);
        if (results.isEmpty()) {
            return point;
        }
        List<Term> roots = new ArrayList<>(results.keySet());
        Evaluator.Table table = new Evaluator(roots).run(List.of(point));
        Map<Point.Cell, BigInteger> cells = new HashMap<>();
        results.forEach(
                (application, result) -> cells.put(table.cell(application, 0), point.value(Point.Cell.of(result))));
        return point.with(cells);
    }
}
