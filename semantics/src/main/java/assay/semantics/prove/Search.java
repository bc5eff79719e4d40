package assay.semantics.prove;

import assay.semantics.term.Budget;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Point;
import assay.semantics.term.Role;
import assay.semantics.term.Sampler;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Improves a guess one choice at a time, by evaluation alone, until it answers as many points as it can. */
final class Search {
    private static final int PASSES = 3;
    private static final int NEAR = 48;

    private final Term goal;
    private final Evaluator evaluator;
    private final List<Point> samples;

    /**
     * A guess, and how it did.
     *
     * @param answersFirst whether the goal fails, as it should, at the point that prompted the search
     * @param answersAll whether it does so at every point that was tried
     */
    record Result(Map<Term, Term> guess, boolean answersFirst, boolean answersAll) {}

    Search(Term goal) {
        this.goal = goal;
        this.evaluator = new Evaluator(List.of(goal));
        this.samples = new Sampler(evaluator.graph()).points(0, 96);
    }

    /**
     * Changes only the free choices.
     *
     * @param challenges the points that earlier guesses failed at, the latest first
     * @param kept choices whose values at the latest point must stay as they are
     */
    Result improve(Map<Term, Term> start, List<Term> free, List<Point> challenges, Set<Term> kept, Budget budget) {
        List<Point> points = Stream.of(challenges, near(challenges.getFirst()), samples)
                .flatMap(List::stream)
                .toList();
        Map<Term, Term> guess = new HashMap<>(start);
        Evaluator.Table values = new Evaluator(List.copyOf(guess.values())).run(points);
        Map<Term, Evaluator.Column> columns = new HashMap<>();
        guess.forEach((variable, value) -> columns.put(variable, values.column(value)));
        Evaluator.Table fixed = evaluator.run(points, columns, null);
        long best = failures(fixed, points.size(), challenges.size());
        for (int pass = 0; pass < PASSES && best > 0 && !budget.isSpent(); pass++) {
            long before = best;
            Candidates candidates = new Candidates(evaluator.graph(), guess);
            Map<Term, List<Term>> options = new LinkedHashMap<>();
            free.forEach(variable -> options.put(variable, candidates.of(variable)));
            Evaluator.Table table = new Evaluator(
                            options.values().stream().flatMap(List::stream).toList())
                    .run(points);
            if (pass == 0 && kept.isEmpty()) {
                // The parts of one value are right only all together.
                Map<Term, Evaluator.Column> together = new HashMap<>(columns);
                Map<Term, Term> solved = candidates.solved(free);
                Evaluator.Table solutions = new Evaluator(List.copyOf(solved.values())).run(points);
                solved.forEach((variable, value) -> together.put(variable, solutions.column(value)));
                Evaluator.Table tried = evaluator.run(points, together, fixed);
                long failures = failures(tried, points.size(), challenges.size());
                if (failures < best) {
                    fixed = tried;
                    best = failures;
                    guess.putAll(solved);
                    columns.putAll(together);
                }
            }
            for (Map.Entry<Term, List<Term>> entry : options.entrySet()) {
                Term variable = entry.getKey();
                Evaluator.Column chosen = Objects.requireNonNull(columns.get(variable));
                for (Term option : entry.getValue()) {
                    Evaluator.Column column = table.column(option);
                    if (best == 0
                            || budget.isSpent()
                            || (kept.contains(variable) && !column.get(0).equals(chosen.get(0)))) {
                        continue;
                    }
                    columns.put(variable, column);
                    Evaluator.Table tried = evaluator.run(points, columns, fixed);
                    long failures = failures(tried, points.size(), challenges.size());
                    if (failures < best) {
                        fixed = tried;
                        best = failures;
                        chosen = column;
                        guess.put(variable, option);
                    }
                }
                columns.put(variable, chosen);
            }
            if (best == before) {
                break;
            }
        }
        return new Result(guess, best < 1L << Integer.SIZE, best == 0);
    }

    /** Points that are hard for the same reason, so that a guess which merely suits the numbers of one does badly. */
    private List<Point> near(Point point) {
        List<Term> variables = evaluator.graph().stream()
                .filter(term ->
                        term.isVariable() && !term.hasSourceChoice() && (term.width() > 1 || !term.has(Role.INPUT)))
                .toList();
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < NEAR; i++) {
            Map<Point.Cell, BigInteger> changed = new HashMap<>();
            for (Term variable : variables) {
                boolean redrawn = variable.symbol().shape().equals(Shape.NUMBER)
                        && (Sampler.mix(i * 1009L + variable.hashCode()) & 1) == 0;
                if (redrawn) {
                    changed.put(Point.Cell.of(variable), samples.get(i).value(Point.Cell.of(variable)));
                }
            }
            points.add(point.with(changed));
        }
        return points;
    }

    private long failures(Evaluator.Table table, int points, int challenges) {
        Evaluator.Column holds = table.column(goal);
        long failures = 0;
        for (int i = 0; i < points; i++) {
            failures += !holds.isTrue(i) ? 0 : i == 0 ? 1L << Integer.SIZE : i < challenges ? 4 : 1;
        }
        return failures;
    }
}
