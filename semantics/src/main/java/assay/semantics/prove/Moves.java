package assay.semantics.prove;

import assay.semantics.smt.Answer;
import assay.semantics.term.Budget;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Graph;
import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Role;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Looks for choices of the source that make a goal fail at given points. */
final class Moves {
    private static final int RETRIES = 8;

    private Moves() {}

    /**
     * The early choices are shared by all points, and the late ones of the first are given back with them.
     *
     * @param settled the choices that are not open
     */
    static Answer find(
            Decider decider,
            Decider.Theory theory,
            Term goal,
            List<Point> points,
            Map<Term, Term> settled,
            Budget budget) {
        Terms terms = goal.terms();
        Term open = Rewriter.replacing(settled).apply(goal);
        // The source places its objects with no regard to the target's.
        List<Term> objects = Graph.order(List.of(open));
        objects.removeIf(term -> term.isVariable() && !term.hasSourceChoice());
        Term wanted = open.not()
                .and(terms.all(theory.facts(objects).stream()
                        .filter(Term::hasSourceChoice)
                        .toList()));
        List<Term> copies = new ArrayList<>();
        for (Point point : points) {
            Term here = at(wanted, point);
            copies.add(
                    copies.isEmpty()
                            ? here
                            : Rewriter.ofVariables(Role.SOURCE_UNDEF, late -> terms.copy(late, Role.SOURCE_UNDEF))
                                    .apply(here));
        }
        Term formula = terms.all(copies);
        for (int retry = 0; retry < RETRIES; retry++) {
            Answer answer = decider.decide(terms.bool(true), List.of(formula), Decider.Theory.NONE, true, budget);
            if (!(answer instanceof Answer.Satisfied(Point model))) {
                return answer;
            }
            // An input that is read at a chosen place is still symbolic, but is not the source's to pick.
            Evaluator evaluator = new Evaluator(List.of(formula));
            Map<Point.Cell, BigInteger> choices = new HashMap<>();
            evaluator.graph().stream()
                    .filter(Term::isVariable)
                    .forEach(variable -> choices.put(Point.Cell.of(variable), model.value(variable)));
            Point move = points.getFirst().with(choices);
            Evaluator.Table table = evaluator.run(List.of(move));
            if (table.column(formula).isTrue(0)) {
                return new Answer.Satisfied(move);
            }
            for (Term term : evaluator.graph()) {
                if (term.op() == Op.APPLY && !term.isVariable()) {
                    Term same = terms.all(term.args().stream()
                            .map(arg -> arg.eq(arg.constant(table.value(arg, 0))))
                            .toList());
                    formula = formula.and(same.implies(term.eq(term.constant(table.value(term, 0)))));
                }
            }
        }
        return new Answer.Unknown("the source chooses what it reads, and no choice settled the matter");
    }

    /** Replaces all that holds no choice of the source by its value. */
    private static Term at(Term formula, Point point) {
        List<Term> leaves = new ArrayList<>(formula.hasSourceChoice() ? List.of() : List.of(formula));
        for (Term term : Graph.order(List.of(formula), Term::hasSourceChoice)) {
            term.args().stream()
                    .filter(arg -> !arg.hasSourceChoice() && !arg.isConstant())
                    .forEach(leaves::add);
        }
        Evaluator.Table table = new Evaluator(leaves).run(List.of(point));
        Map<Term, Term> values = new HashMap<>();
        leaves.forEach(leaf -> values.put(leaf, leaf.constant(table.value(leaf, 0))));
        return Rewriter.replacing(values).apply(formula);
    }
}
