package assay.semantics.prove;

import assay.semantics.smt.Answer;
import assay.semantics.term.Budget;
import assay.semantics.term.Graph;
import assay.semantics.term.Point;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Role;
import assay.semantics.term.Sampler;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a goal can hold whatever the source chooses. The order of moves is that of {@link Role}. Guesses
 * of the source's moves give a formula with no quantifier: if that is impossible, so is the goal. If it holds
 * somewhere, either the source has a better move there, which joins the guesses, or that is a counterexample.
 */
public final class Game {
    private static final int ROUNDS = 40;

    private final Decider decider;
    private final Decider.Theory theory;
    private final Terms terms;
    private final Term assumption;
    private final List<Term> cases;
    private final Term goal;
    private final List<Term> early;
    private final List<Term> late;
    /** What the target picks after the source's early choices. Each guess of those gets its own copy. */
    private final List<Term> replies;

    private final List<Line> lines = new ArrayList<>();
    private final List<Point> challenges = new ArrayList<>();
    private @Nullable Search search;

    /** Guesses that agree on the early choices. */
    private record Line(List<Map<Term, Term>> guesses, Map<Term, Term> replies) {}

    /** The goal is that the assumption holds together with any of the cases. */
    public Game(Decider decider, Decider.Theory theory, Term assumption, List<Term> cases, Map<Term, Term> guess) {
        this.decider = decider;
        this.theory = theory;
        this.terms = assumption.terms();
        this.assumption = assumption;
        this.cases = cases;
        goal = assumption.and(terms.any(cases));
        early = Graph.variables(List.of(goal), Role.SOURCE_CHOICE);
        late = Graph.variables(List.of(goal), Role.SOURCE_UNDEF);
        replies = early.isEmpty()
                ? List.of()
                : Stream.of(Role.TARGET_UNDEF, Role.WITNESS)
                        .flatMap(role -> Graph.variables(List.of(goal), role).stream())
                        .toList();
        Map<Term, Term> own = new HashMap<>();
        Stream.concat(early.stream(), late.stream())
                .forEach(variable -> own.put(variable, Objects.requireNonNull(guess.get(variable))));
        lines.add(new Line(new ArrayList<>(List.of(own)), Map.of()));
    }

    /** The first guess for some formulas. */
    public static Map<Term, Term> guess(List<Term> formulas) {
        return formulas.stream().anyMatch(Term::hasSourceChoice) ? Matching.guess(formulas) : Map.of();
    }

    public Answer play(boolean solves, Budget budget) {
        for (int round = 0; round < ROUNDS; round++) {
            budget.check();
            Answer answer = attempt(solves, budget);

            if (!(answer instanceof Answer.Satisfied(Point point)) || !goal.hasSourceChoice()) {
                return answer;
            }
            decider.reach(Tier.GUESSING);
            Answer better = respond(point, budget);
            if (!(better instanceof Answer.Satisfied)) {
                return better instanceof Answer.Unsatisfiable ? answer : better;
            }
        }
        return new Answer.Unknown("no way was found for the source to choose as the target does");
    }

    /** The goal under all guesses so far. */
    public Term formula() {
        return terms.all(instances(goal));
    }

    /** What the source chooses in its first guess. */
    public Map<Term, Term> firstGuess() {
        return lines.getFirst().guesses.getFirst();
    }

    private List<Term> instances(Term term) {
        List<Term> instances = new ArrayList<>();
        for (Line line : lines) {
            Rewriter renaming = Rewriter.replacing(line.replies);
            line.guesses.forEach(guess ->
                    instances.add(renaming.apply(Rewriter.replacing(guess).apply(term))));
        }
        return instances;
    }

    private Answer attempt(boolean solves, Budget budget) {
        Term given = terms.all(instances(assumption));
        if (lines.size() > 1 || lines.getFirst().guesses.size() > 1) {
            return decider.decide(given, List.of(terms.all(instances(terms.any(cases)))), theory, solves, budget);
        }
        Rewriter guess = Rewriter.replacing(firstGuess());
        return decider.decide(given, cases.stream().map(guess::apply).toList(), theory, solves, budget);
    }

    /** Whether the source has no answer at this point. */
    public boolean confirms(Point point, Budget budget) {
        return !goal.hasSourceChoice()
                || Moves.find(decider, theory, goal, views(point), Map.of(), budget) instanceof Answer.Unsatisfiable;
    }

    /** The point as each line sees it. */
    private List<Point> views(Point point) {
        List<Point> views = new ArrayList<>();
        for (Line line : lines) {
            Map<Point.Cell, BigInteger> values = new HashMap<>();
            line.replies.forEach((original, copy) -> values.put(Point.Cell.of(original), point.value(copy)));
            views.add(values.isEmpty() ? point : point.with(values));
        }
        return views;
    }

    /** Adds a guess that answers this point. Unsatisfiable means that there is none. */
    private Answer respond(Point point, Budget budget) {
        boolean layered = !replies.isEmpty();
        List<Term> all = Stream.concat(early.stream(), late.stream()).toList();
        List<Point> views = views(point);
        for (int i = 0; i < lines.size() && !(layered && late.isEmpty()); i++) {
            Line line = lines.get(i);
            Map<Term, Term> last = line.guesses.getLast();
            List<Term> free = layered ? late : all;
            challenges.addFirst(views.get(i));
            Search.Result result = search().improve(last, free, challenges, Set.of(), budget.share(0.2));
            if (!result.answersFirst()) {
                Map<Term, Term> settled = new HashMap<>(last);
                settled.keySet().removeAll(new HashSet<>(free));
                Answer move = Moves.find(decider, theory, goal, List.of(views.get(i)), settled, budget);
                if (!(move instanceof Answer.Satisfied(Point found))) {
                    if (layered && move instanceof Answer.Unsatisfiable) {
                        continue;
                    }
                    return move;
                }
                result = search().improve(constants(last, free, found), free, challenges, Set.of(), budget.share(0.2));
            }
            if (!result.answersFirst()) {
                return new Answer.Unknown("the answer depends on where objects are placed");
            }
            Map<Term, Term> next = result.guess();
            // An input can always be made to hit one address, but never two.
            if (result.answersAll()
                    && early.stream()
                            .noneMatch(each ->
                                    Candidates.isAddress(each) && !Objects.equals(next.get(each), last.get(each)))) {
                line.guesses.clear();
            }
            line.guesses.add(result.guess());
            return new Answer.Satisfied(point);
        }
        return branch(point, views, all, budget);
    }

    /** Starts a line with other early choices. More replies than those seen keep it from chasing each in turn. */
    private Answer branch(Point point, List<Point> views, List<Term> all, Budget budget) {
        List<Point> asked = new ArrayList<>(views);
        for (Point noise : new Sampler(List.of()).points(lines.size() * 2, 2)) {
            Map<Point.Cell, BigInteger> values = new HashMap<>();
            replies.forEach(reply -> values.put(Point.Cell.of(reply), noise.value(reply)));
            asked.add(point.with(values));
        }
        Answer move = Moves.find(decider, theory, goal, asked, Map.of(), budget);
        if (!(move instanceof Answer.Satisfied(Point found))) {
            return move;
        }
        challenges.addFirst(views.getFirst());
        Set<Term> kept = early.stream()
                .filter(variable -> !Candidates.isAddress(variable))
                .collect(Collectors.toSet());
        Search.Result result = search().improve(firstGuess(), all, challenges, Set.of(), budget.share(0.2));
        if (!result.answersAll()) {
            result = search().improve(constants(firstGuess(), all, found), all, challenges, kept, budget.share(0.2));
        }
        if (!result.answersFirst()) {
            return new Answer.Unknown("the answer depends on where objects are placed");
        }
        Map<Term, Term> copies = new HashMap<>();
        if (result.answersAll()) {
            lines.clear();
        } else {
            replies.forEach(
                    reply -> copies.put(reply, terms.copy(reply, reply.symbol().role())));
        }
        lines.add(new Line(new ArrayList<>(List.of(result.guess())), copies));
        return move;
    }

    private static Map<Term, Term> constants(Map<Term, Term> guess, List<Term> variables, Point values) {
        Map<Term, Term> changed = new HashMap<>(guess);
        for (Term variable : variables) {
            if (!Candidates.isAddress(variable)) {
                changed.put(variable, variable.constant(values.value(variable)));
            }
        }
        return changed;
    }

    private Search search() {
        search = search == null ? new Search(goal) : search;
        return search;
    }
}
