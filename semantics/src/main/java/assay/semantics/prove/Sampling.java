package assay.semantics.prove;

import assay.semantics.term.Evaluator;
import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.Sampler;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for a model by evaluation. An input that the formula sets outright is not drawn, but given that value. */
final class Sampling {
    private static final int BATCH = 64;
    private static final int MOST_BATCHES = 8;
    private static final int MOST_HITS = 8;
    /** In operations of the evaluator: far less than a query costs. */
    private static final long EFFORT = 1 << 15;

    private Sampling() {}

    /** A point where the formula and its facts hold, or null. */
    static @Nullable Point find(Term formula, Supplier<List<Term>> facts) {
        Terms terms = formula.terms();
        Point pin = terms.pin();
        Map<Term, Term> set = new LinkedHashMap<>();
        List<Term> rest = new ArrayList<>();
        for (Term conjunct : formula.conjuncts()) {
            if (pin != null || !sets(conjunct, set)) {
                rest.add(conjunct);
            }
        }
        Term open = terms.all(rest);
        Evaluator evaluator = new Evaluator(Stream.of(List.of(open), set.keySet(), set.values())
                .flatMap(Collection::stream)
                .toList());
        Sampler sampler = new Sampler(evaluator.graph());
        long cost = evaluator.graph().stream().mapToLong(Evaluator::cost).sum();
        Term real = null;
        for (int from = 0; from == 0 || (from < MOST_BATCHES * BATCH && from * cost < EFFORT); from += BATCH) {
            List<Point> points = pin == null ? sampler.points(from, BATCH) : Sampler.around(pin, from, MOST_HITS);
            Evaluator.Table table = evaluator.run(points);
            List<Point> hits = new ArrayList<>();
            for (int i = 0; i < points.size() && hits.size() < MOST_HITS; i++) {
                if (table.column(open).isTrue(i)) {
                    Map<Point.Cell, BigInteger> cells = new HashMap<>();
                    for (Map.Entry<Term, Term> entry : set.entrySet()) {
                        cells.put(table.cell(entry.getKey(), i), table.value(entry.getValue(), i));
                    }
                    hits.add(points.get(i).with(cells));
                }
            }
            if (!hits.isEmpty()) {
                real = real == null ? formula.and(terms.all(facts.get())) : real;
                Evaluator.Column holds = new Evaluator(List.of(real)).run(hits).column(real);
                OptionalInt first =
                        IntStream.range(0, hits.size()).filter(holds::isTrue).findFirst();
                if (first.isPresent()) {
                    return hits.get(first.getAsInt());
                }
            }
        }
        return null;
    }

    private static boolean sets(Term conjunct, Map<Term, Term> set) {
        if (conjunct.op() == Op.EQ) {
            return solves(conjunct.arg(1), conjunct.arg(0), set) || solves(conjunct.arg(0), conjunct.arg(1), set);
        }
        return solves(conjunct, conjunct.terms().bool(true), set);
    }

    /** Gives inputs the values that make a term equal to another, if it is plain how. */
    private static boolean solves(Term term, Term value, Map<Term, Term> set) {
        return switch (term.op()) {
            case APPLY -> !(term.symbol().shape() instanceof Shape.Deliberate) && set.putIfAbsent(term, value) == null;
            case NOT -> solves(term.arg(0), value.not(), set);
            case CONCAT ->
                solves(term.arg(1), value.extract(0, term.arg(1).width()), set)
                        && solves(
                                term.arg(0),
                                value.extract(term.arg(1).width(), term.arg(0).width()),
                                set);
            case ADD ->
                term.args().reversed().stream()
                        .anyMatch(part -> solves(part, value.sub(term).add(part), set));
            case MUL -> term.arg(0).isOnes() && solves(term.arg(1), value.negate(), set);
            default -> false;
        };
    }
}
