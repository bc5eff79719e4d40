package assay.semantics.check;

import assay.semantics.model.Lane;
import assay.semantics.prove.Decider;
import assay.semantics.term.Budget;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.Role;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import assay.semantics.term.WideArithmetic;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a counterexample plain: no poison or undef that it can do without, and small numbers. */
final class Shrinking {
    private static final int MOST_LANES = 32;

    private final Refinement.Broken broken;
    private final Term formula;
    private final Evaluator evaluator;
    private Point point;

    private Shrinking(Refinement.Broken broken, Decider decider) {
        Term goal = broken.game().formula().and(broken.trusted());
        this.broken = broken;
        this.formula = decider.withFacts(goal, broken.problem().world.facts::of);
        this.evaluator = new Evaluator(List.of(formula));
        this.point = broken.point();
    }

    static Refinement.Broken shrink(Refinement.Broken found, Decider decider, Budget budget) {
        try {
            Refinement.Broken plain = new Shrinking(found, decider).shrink(budget);
            Problem problem = found.problem();
            Term poison = problem.terms.any(problem.arguments.all().stream()
                    .flatMap(argument -> argument.lanes().stream())
                    .map(Lane::poison)
                    .toList());
            if (problem.terms.pin() == null
                    && plain.point().holds(poison)
                    && new Refinement(problem, decider, poison.not()).settle(true, budget.share(0.5))
                            instanceof Refinement.Broken other) {
                return new Shrinking(other, decider).shrink(budget);
            }
            return plain;
        } catch (Budget.Exhausted e) {
            return found;
        }
    }

    private Refinement.Broken shrink(Budget budget) {
        List<Term> inputs = evaluator.graph().stream()
                .filter(term -> term.op() == Op.APPLY && term.symbol().role() == Role.INPUT)
                .toList();
        Evaluator.Table table = evaluator.run(List.of(point));
        Map<Point.Cell, BigInteger> calm = new HashMap<>();
        inputs.stream()
                .filter(term -> term.symbol().shape().equals(Shape.RARE))
                .forEach(term -> calm.put(table.cell(term, 0), BigInteger.ZERO));
        take(List.of(point.with(calm)));
        Map<Point.Cell, BigInteger> unused = new HashMap<>();
        Set<Term> used = new HashSet<>(inputs);
        List<Term> variables = new ArrayList<>();
        for (Arguments.Argument argument : broken.problem().arguments.all()) {
            Stream.of(
                            argument.lanes().stream().map(Lane::poison),
                            argument.undef().stream(),
                            argument.lanes().stream().map(Lane::bits))
                    .flatMap(terms -> terms)
                    .filter(Term::isVariable)
                    .forEach(variable -> {
                        if (used.contains(variable)) {
                            variables.add(variable);
                        } else {
                            unused.put(Point.Cell.of(variable), BigInteger.ZERO);
                        }
                    });
        }
        point = point.with(unused);
        Point safe = point;
        variables.sort(Comparator.comparing(variable -> variable.width() > 1));
        for (int pass = 0; pass < 2; pass++) {
            for (Term variable : variables.subList(0, Math.min(variables.size(), MOST_LANES))) {
                take(smaller(point.value(variable), variable.width()).stream()
                        .map(value -> point.with(Map.of(Point.Cell.of(variable), value)))
                        .toList());
            }
        }
        Point result = broken.game().confirms(point, budget)
                ? point
                : broken.game().confirms(safe, budget) ? safe : broken.point();
        return new Refinement.Broken(
                broken.problem(), broken.obligations(), broken.game(), broken.trusted(), broken.guess(), result);
    }

    /** Moves to the first of these points that is still a counterexample. */
    private void take(List<Point> points) {
        if (!points.isEmpty()) {
            Evaluator.Column holds = evaluator.run(points).column(formula);
            point = IntStream.range(0, points.size())
                    .filter(holds::isTrue)
                    .mapToObj(points::get)
                    .findFirst()
                    .orElse(point);
        }
    }

    /** The values that read more easily than this one, the easiest first. */
    private static List<BigInteger> smaller(BigInteger value, int width) {
        List<BigInteger> easy = new ArrayList<>();
        for (long small : new long[] {0, 1, -1, 2, -2, 3, 4, 8}) {
            easy.add(BigInteger.valueOf(small));
        }
        BigInteger sign = BigInteger.ONE.shiftLeft(width - 1);
        easy.addAll(List.of(sign, sign.subtract(BigInteger.ONE)));
        BigInteger signed = WideArithmetic.signed(value, width);
        for (int kept = 4; kept < signed.bitLength(); kept *= 2) {
            easy.add(signed.shiftRight(signed.bitLength() - kept));
            easy.add(signed.and(WideArithmetic.mask(kept)));
        }
        easy.add(BigInteger.ONE.shiftLeft(Math.max(0, value.bitLength() - 1)));
        return easy.stream()
                .map(each -> WideArithmetic.wrap(each, width))
                .distinct()
                .takeWhile(each -> !each.equals(value))
                .toList();
    }
}
