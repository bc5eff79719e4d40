package assay.semantics.check;

import assay.semantics.model.Program;
import assay.semantics.model.Strategy;
import assay.semantics.prove.Decider;
import assay.semantics.prove.Tier;
import assay.semantics.smt.Answer;
import assay.semantics.smt.Solver;
import assay.semantics.state.Claim;
import assay.semantics.state.Hazard;
import assay.semantics.state.World;
import assay.semantics.term.Budget;
import assay.semantics.term.Point;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a pair under one strategy: first with no undef argument, which finds the plainer counterexample. */
final class Attempt {
    private static final int REPAIRS = 2;

    /** The most terms in a formula that a glance does more than evaluate. */
    private static final int GLANCED_TERMS = 100;

    private final Pair pair;
    private final Decider decider;
    private final Terms terms;
    private final Problem plain;

    /** What is checked, and how. */
    record Pair(Program source, Program target, CheckOptions options, Solver solver, Depth depth) {
        boolean solves() {
            return depth == Depth.PROOF;
        }
    }

    /** Runs both sides, on all inputs or on those of one point. */
    Attempt(Pair pair, Strategy strategy, Budget budget, @Nullable Point pin) {
        this.pair = pair;
        terms = new Terms(budget);
        if (pin != null) {
            terms.pin(pin);
        }
        decider = new Decider(pair.solver, terms);
        World world = new World(terms, pair.options.rules(), strategy, pair.source, pair.target);
        Problem problem = new Problem(world, pair.options.poisonInputs(), false);
        for (int repair = 0; repair < REPAIRS && !problem.partners.isEmpty(); repair++) {
            world = world.again(world.strategy.withPartners(repaired(world.strategy.partners(), problem.partners)));
            problem = new Problem(world, pair.options.poisonInputs(), false);
        }
        plain = problem;
    }

    /** The allocation that had a partner first gives it up. */
    private static Map<String, String> repaired(Map<String, String> known, Map<String, String> found) {
        Map<String, String> partners = new HashMap<>(known);
        found.values().forEach(taken -> partners.putIfAbsent(taken, ""));
        found.forEach((own, other) -> {
            if (known.getOrDefault(own, "").isEmpty() && !partners.containsValue(other)) {
                partners.put(own, other);
            }
        });
        return partners;
    }

    Problem problem() {
        return plain;
    }

    Tier tier() {
        return decider.reached();
    }

    /** Looks for a counterexample by evaluation alone. */
    Refinement.Result test() {
        return first(false);
    }

    private Refinement.Result first(boolean solves) {
        Refinement refinement = new Refinement(plain, decider, terms.bool(true));
        return pair.depth.isHasty() && refinement.passesTests(pair.depth == Depth.GLANCE ? GLANCED_TERMS : 0)
                ? new Refinement.Open(Decider.NO_DIFFERENCE)
                : refinement.settle(solves, terms.budget());
    }

    void allow(Budget budget) {
        terms.extend(budget);
    }

    Refinement.Result settle() {
        Budget budget = terms.budget();
        Refinement.Result result = first(pair.solves());
        if (result instanceof Refinement.Broken
                || !pair.options.undefInputs()
                || terms.pin() != null
                || !(plain.world.strategy.inductive()
                        || UndefArguments.matter(pair.source, pair.target, pair.options.rules()))) {
            return result;
        }
        Refinement.Result second;
        try {
            if (pair.depth.isHasty()) {
                return result instanceof Refinement.Holds
                        ? new Refinement.Open("it holds if no argument is undef")
                        : result;
            }
            budget.check();
            Problem problem = new Problem(plain.world.again(plain.world.strategy), pair.options.poisonInputs(), true);
            second = new Refinement(problem, decider, terms.bool(true))
                    .settle(pair.solves() && result instanceof Refinement.Holds, budget);
        } catch (Budget.Exhausted e) {
            second = new Refinement.Open(Objects.requireNonNull(e.getMessage()));
        }
        if (second instanceof Refinement.Open(String reason)) {
            return result instanceof Refinement.Holds
                    ? new Refinement.Open(reason + "; it holds if no argument is undef")
                    : result;
        }
        return second instanceof Refinement.Broken ? second : result;
    }

    /** Whether a condition can hold, for some choices of both sides. */
    Answer isPossible(Term condition, boolean exact, Budget budget) {
        return decider.decide(
                terms.bool(true),
                List.of(condition),
                exact ? plain.world.facts::of : Decider.Theory.NONE,
                pair.solves(),
                budget);
    }

    /** The invariants that could not be shown to be kept, whatever the source chooses. */
    Set<String> failedClaims() {
        Problem problem = pair.options.undefInputs()
                ? new Problem(plain.world.again(plain.world.strategy), pair.options.poisonInputs(), true)
                : plain;
        Set<String> failed = new HashSet<>();
        for (Claim claim : problem.source.claims) {
            // Only what happened before counts: the invariant itself is assumed just after it is claimed.
            Term defined = Hazard.any(terms, problem.source.undefined.subList(0, claim.earlier()))
                    .not();
            if (!failed.contains(claim.invariant())
                    && !(isPossible(
                                    defined.and(claim.broken()),
                                    false,
                                    terms.budget().share(0.2))
                            instanceof Answer.Unsatisfiable)) {
                failed.add(claim.invariant());
            }
        }
        return failed;
    }

    /** Whether no defined run goes past the bound. */
    boolean isCovered() {
        return isPossible(plain.defined.and(plain.beyond), true, terms.budget().share(0.2))
                instanceof Answer.Unsatisfiable;
    }

    boolean isVacuous() {
        try {
            Term meaningful = plain.isMeaningful();
            return !meaningful.isOnes()
                    && isPossible(meaningful, false, terms.budget().share(0.05)) instanceof Answer.Unsatisfiable;
        } catch (Budget.Exhausted e) {
            return false;
        }
    }

    Outcome explain(Refinement.Broken found) {
        Refinement.Broken broken = found;
        terms.extend(Budget.of(pair.options.timeout()));
        if (pair.options.explain()) {
            broken = Shrinking.shrink(found, decider, terms.budget().share(0.1));
        }
        return Explanation.of(broken, decider.reached(), pair.options.explain());
    }
}
