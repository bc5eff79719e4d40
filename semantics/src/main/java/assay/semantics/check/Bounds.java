package assay.semantics.check;

import assay.semantics.model.Strategy;
import assay.semantics.prove.Decider;
import assay.semantics.prove.Tier;
import assay.semantics.smt.Answer;
import assay.semantics.term.Budget;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Takes an attempt as far as it goes where loops or recursion were cut off. */
final class Bounds {
    /** Deeper unrolling stops once it has taken this part of the time that is left: long concrete runs find more, sooner. */
    private static final double PATIENCE = 0.005;

    private static final String NO_RUN = "no run ends within ";
    private static final String OUT_OF_TIME = "time ran out";
    private static final int MOST_TRIPS = 1 << 10;

    private final Attempt.Pair pair;
    private final Budget budget;
    private final boolean refutes;

    Bounds(Attempt.Pair pair, Budget budget, boolean refutes) {
        this.pair = pair;
        this.budget = budget;
        this.refutes = refutes;
    }

    Outcome settle(Attempt first) {

        if (first.problem().beyond.isZero()) {
            return judge(first);
        }
        first.allow(budget.share(0.25));
        if (refutes && Plan.quietly(first::test) instanceof Refinement.Broken broken) {
            return first.explain(broken);
        }
        Strategy strategy = first.problem().world.strategy;
        Outcome inductive = pair.depth().isHasty() ? null : Plan.quietly(() -> induce(strategy, budget.share(0.3)));
        if (inductive != null && inductive.verdict() == Verdict.PROVED) {
            return inductive;
        }
        if (refutes && LongRuns.refute(pair, first.problem(), budget.share(0.15)) instanceof Outcome tested) {
            return tested;
        }
        if (pair.depth().isHasty()) {
            return Outcome.of(Verdict.UNKNOWN, Decider.NO_DIFFERENCE, first.tier());
        }
        first.allow(budget.share(0.6));
        Outcome outcome = Objects.requireNonNullElse(
                Plan.quietly(() -> judge(first)), Outcome.of(Verdict.UNKNOWN, OUT_OF_TIME, Tier.SOLVER));
        if (outcome.reason().startsWith(OUT_OF_TIME)) {
            Outcome shallow = Plan.quietly(() ->
                    judge(new Attempt(pair, strategy.withTrips(0, strategy.fuel() / 8), budget, null)));
            return shallow == null || shallow.verdict() == Verdict.UNKNOWN ? outcome : shallow;
        }
        Budget patience = budget.share(PATIENCE);
        for (int trips = 2 * strategy.trips(); trips <= MOST_TRIPS && refutes; trips *= 2) {
            boolean empty =
                    outcome.verdict() == Verdict.UNKNOWN && outcome.reason().startsWith(NO_RUN);
            if (!empty && (outcome.verdict() != Verdict.BOUNDED || patience.isSpent())) {
                break;
            }
            Strategy deeper = strategy.withTrips(trips, strategy.fuel() * trips * trips);
            Outcome next = Plan.quietly(
                    () -> judge(new Attempt(pair, deeper, budget.share(empty ? 0.8 : 4 * PATIENCE), null)));
            if (next == null
                    || (next.verdict() == Verdict.UNKNOWN && !next.reason().startsWith(NO_RUN))) {
                break;
            }
            outcome = next;
        }
        return outcome;
    }

    /** First with nothing known of the phis, then with all those invariants that survive being assumed together. */
    private Outcome induce(Strategy strategy, Budget time) {
        Outcome plain = judge(
                new Attempt(pair, strategy.withInduction(new Strategy.Invariants(false, Set.of())), time, null), false);
        Set<String> dropped = new HashSet<>();
        while (plain.verdict() != Verdict.PROVED) {
            Attempt attempt = new Attempt(
                    pair, strategy.withInduction(new Strategy.Invariants(true, Set.copyOf(dropped))), time, null);
            if (attempt.problem().source.claims.isEmpty() && !dropped.isEmpty()) {
                break;
            } else if (!dropped.addAll(attempt.failedClaims())) {
                return judge(attempt, false);
            }
        }
        return plain;
    }

    private Outcome judge(Attempt attempt) {
        return judge(attempt, refutes);
    }

    private Outcome judge(Attempt attempt, boolean trusted) {
        Problem problem = attempt.problem();
        Refinement.Result result = attempt.settle();
        if (result instanceof Refinement.Broken broken) {
            return trusted
                    ? attempt.explain(broken)
                    : Outcome.of(Verdict.UNKNOWN, "an approximation failed", attempt.tier());
        }
        if (result instanceof Refinement.Open(String reason)) {
            String unmodelled = problem.unmodelled();
            boolean blamed = unmodelled != null && reason.startsWith(unmodelled + " has no model");
            return Outcome.of(
                    blamed ? Verdict.UNSUPPORTED : Verdict.UNKNOWN,
                    blamed ? Objects.requireNonNull(unmodelled) : reason,
                    attempt.tier());
        }
        Tier tier = attempt.tier();
        if (problem.beyond.isZero() || attempt.isCovered()) {
            return new Outcome(
                    Verdict.PROVED,
                    "",
                    pair.options().explain() && !problem.world.strategy.inductive() && attempt.isVacuous(),
                    tier,
                    null);
        }
        String bound = problem.world.strategy.trips() + 1 + (problem.world.strategy.trips() == 0 ? " trip" : " trips")
                + " of each loop";
        boolean empty = attempt.isPossible(
                        problem.defined.and(problem.beyond.not()),
                        false,
                        problem.terms.budget().share(0.2))
                instanceof Answer.Unsatisfiable;
        return Outcome.of(empty ? Verdict.UNKNOWN : Verdict.BOUNDED, (empty ? NO_RUN : "up to ") + bound, tier);
    }
}
