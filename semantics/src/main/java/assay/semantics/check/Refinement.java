package assay.semantics.check;

import assay.semantics.prove.Decider;
import assay.semantics.prove.Game;
import assay.semantics.smt.Answer;
import assay.semantics.state.Hazard;
import assay.semantics.term.Budget;
import assay.semantics.term.Graph;
import assay.semantics.term.Point;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Settles the obligations of one problem. */
final class Refinement {
    /** Up to so many groups, each gets its own first guess, which the terms of the others cannot mislead. */
    private static final int MOST_GUESSES = 12;

    private final Problem problem;
    private final Decider decider;
    private final Terms terms;
    private @Nullable Map<Term, Term> guess;
    private final Term assumption;
    private boolean separate;
    private @Nullable String open;

    /** How the obligations came out. */
    sealed interface Result {
        Result HOLDS = new Holds();
    }

    record Holds() implements Result {}

    record Open(String reason) implements Result {}

    /** A confirmed counterexample, with the source's choices at their first guess. */
    record Broken(
            Problem problem, List<Obligation> obligations, Game game, Term trusted, Map<Term, Term> guess, Point point)
            implements Result {}

    Refinement(Problem problem, Decider decider, Term condition) {
        this.problem = problem;
        this.decider = decider;
        this.terms = problem.terms;
        this.assumption = problem.defined.and(problem.ends).and(condition);
    }

    /** For all obligations and doubts together. */
    private Map<Term, Term> guess() {
        if (guess == null) {
            List<Term> formulas = new ArrayList<>(
                    problem.obligations.stream().map(Obligation::broken).toList());
            formulas.add(assumption);
            problem.doubts().forEach(doubt -> formulas.add(doubt.condition()));
            guess = Game.guess(formulas);
        }
        return guess;
    }

    /** Whether there are more terms than this to decide, and no sample breaks an obligation. */
    boolean passesTests(int mostTerms) {
        Term broken =
                terms.any(problem.obligations.stream().map(Obligation::broken).toList());
        Term goal = Rewriter.replacing(guess()).apply(assumption.and(broken));
        return !goal.isZero()
                && (mostTerms == 0 || Graph.order(List.of(goal)).size() > mostTerms)
                && decider.find(goal, problem.world.facts::of) == null;
    }

    /** Tests everything before it solves anything, so that a hard proof does not hide an easy counterexample. */
    Result settle(boolean solves, Budget budget) {
        Map<List<Obligation>, Game> games = new LinkedHashMap<>();
        Collection<List<Obligation>> groups = groups();
        separate = groups.size() > 1 && groups.size() <= MOST_GUESSES;
        for (List<Obligation> group : groups) {
            games.put(group, game(group, terms.bool(true)));
        }
        for (boolean solving : solves ? List.of(false, true) : List.of(false)) {
            for (List<Obligation> group : List.copyOf(games.keySet())) {
                Game game = Objects.requireNonNull(games.get(group));
                Answer answer = game.play(solving, games.size() > 1 ? budget.share(0.8) : budget);
                if (answer instanceof Answer.Satisfied(Point point)) {
                    Broken broken = confirm(group, game, point, solves, budget);
                    if (broken != null) {
                        return broken;
                    }
                }
                if (!(answer instanceof Answer.Unknown(String reason))) {
                    games.remove(group);
                } else if (solving == solves && open == null) {
                    open = reason;
                }
            }
        }
        return open == null ? Result.HOLDS : new Open(open);
    }

    private Game game(List<Obligation> group, Term condition) {
        List<Term> cases = group.stream().map(Obligation::broken).toList();
        Term given = assumption.and(condition);
        Map<Term, Term> own = separate
                ? Game.guess(Stream.concat(cases.stream(), Stream.of(given)).toList())
                : guess();
        return new Game(decider, problem.world.facts::of, given, cases, own);
    }

    /** A counterexample counts only if it breaks a certain obligation, where the model is exact. */
    private @Nullable Broken confirm(List<Obligation> group, Game game, Point point, boolean solves, Budget budget) {
        Rewriter guessed = Rewriter.replacing(guess());
        List<Hazard> doubts = problem.doubts();
        Term trusted = guessed.apply(Hazard.any(terms, doubts).not());
        List<Obligation> certain = group.stream().filter(Obligation::certain).toList();
        // The point was found without the doubts, so it may break a fact about what only they mention.
        if (certain.size() == group.size()
                && (trusted.isOnes() || point.holds(withFacts(game.formula().and(trusted))))) {
            return new Broken(problem, group, game, trusted, guess(), point);
        }
        open = Stream.of(
                        group.stream()
                                .filter(each -> !each.certain() && point.holds(guessed.apply(each.broken())))
                                .map(Obligation::reason),
                        doubts.stream()
                                .filter(doubt -> point.holds(guessed.apply(doubt.condition())))
                                .map(Hazard::reason),
                        doubts.stream()
                                .filter(doubt -> !point.holds(withFacts(
                                        guessed.apply(doubt.condition()).not())))
                                .map(Hazard::reason))
                .flatMap(reasons -> reasons)
                .findFirst()
                .orElse("the model is not exact here");
        Game exact = game(certain, trusted);
        return exact.play(solves, budget) instanceof Answer.Satisfied(Point found)
                ? new Broken(problem, certain, exact, trusted, guess(), found)
                : null;
    }

    private Term withFacts(Term formula) {
        return decider.withFacts(formula, problem.world.facts::of);
    }

    /** Obligations that share a choice of the source have to be met by one and the same choice. */
    private Collection<List<Obligation>> groups() {
        Map<Term, Term> parents = new HashMap<>();
        List<Term> roots = problem.obligations.stream().map(Obligation::broken).toList();
        for (Term term : Graph.order(roots, Term::hasSourceChoice)) {
            for (Term arg : term.args()) {
                if (arg.hasSourceChoice() && !root(parents, arg).equals(root(parents, term))) {
                    parents.put(root(parents, term), root(parents, arg));
                }
            }
        }
        Map<Term, List<Obligation>> groups = new LinkedHashMap<>();
        for (Obligation obligation : problem.obligations) {
            Term key = obligation.broken().hasSourceChoice() ? root(parents, obligation.broken()) : terms.bool(true);
            groups.computeIfAbsent(key, _ -> new ArrayList<>()).add(obligation);
        }
        return groups.values();
    }

    private static Term root(Map<Term, Term> parents, Term term) {
        Term root = term;
        while (parents.containsKey(root)) {
            root = parents.get(root);
        }
        if (!root.equals(term)) {
            parents.put(term, root);
        }
        return root;
    }
}
