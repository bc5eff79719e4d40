package assay.semantics.check;

import assay.ir.edit.Operands;
import assay.ir.llvm.Value;
import assay.semantics.model.Strategy;
import assay.semantics.prove.Tier;
import assay.semantics.smt.Answer;
import assay.semantics.term.Budget;
import assay.semantics.term.Point;
import assay.semantics.term.Sampler;
import assay.semantics.term.Term;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes an attempt as far as it goes where loops or recursion were cut off. */
final class Bounds {
    /** Deeper unrolling stops once this part of the time limit has passed: long concrete runs find more, sooner. */
    private static final double PATIENCE = 0.02;

    private static final String NO_RUN = "no run ends within ";
    private static final String OUT_OF_TIME = "time ran out";
    private static final int MOST_TRIPS = 1 << 10;
    private static final int LONG_TRIPS = 300;
    private static final int LONG_RUNS = 24;
    private static final long LONG_FUEL = 40_000;

    private final Attempt.Pair pair;
    private final Budget budget;
    private final boolean refutes;

    Bounds(Attempt.Pair pair, Budget budget, boolean refutes) {
        this.pair = pair;
        this.budget = budget;
        this.refutes = refutes;
    }

    Outcome settle(Attempt first) {
        Budget patience = budget.share(PATIENCE);
        if (first.problem().beyond.isZero()) {
            return judge(first);
        }
        first.allow(budget.share(0.25));
        if (refutes && Plan.quietly(first::test) instanceof Refinement.Broken broken) {
            return first.explain(broken);
        }
        Strategy strategy = first.problem().world.strategy;
        Outcome inductive = Plan.quietly(() -> induce(strategy, budget.share(0.3)));
        if (inductive != null && inductive.verdict() == Verdict.PROVED) {
            return inductive;
        }
        Outcome tested = refutes ? runLong(first) : null;
        if (tested != null) {
            return tested;
        }
        first.allow(budget.share(0.6));
        Outcome outcome = Objects.requireNonNullElse(
                Plan.quietly(() -> judge(first)), Outcome.of(Verdict.UNKNOWN, OUT_OF_TIME, Tier.SOLVER));
        if (outcome.reason().startsWith(OUT_OF_TIME)) {
            Outcome shallow = Plan.quietly(() ->
                    judge(new Attempt(pair, strategy.withTrips(0, strategy.fuel() / 8), budget, null)));
            return shallow == null || shallow.verdict() == Verdict.UNKNOWN ? outcome : shallow;
        }
        for (int trips = 2 * strategy.trips(); trips <= MOST_TRIPS && refutes; trips *= 2) {
            boolean empty =
                    outcome.verdict() == Verdict.UNKNOWN && outcome.reason().startsWith(NO_RUN);
            if (!empty && (outcome.verdict() != Verdict.BOUNDED || (trips > 2 && patience.isSpent()))) {
                break;
            }
            Strategy deeper = strategy.withTrips(trips, strategy.fuel() * trips * trips);
            Outcome next = Plan.quietly(() -> judge(new Attempt(pair, deeper, budget.share(empty ? 0.8 : 0.1), null)));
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

    /** Follows single inputs far past the bound. Null if none of them shows a difference. */
    private @Nullable Outcome runLong(Attempt first) {
        Problem problem = first.problem();
        // The constant that matters may not show in a few trips, so they are taken from the text.
        List<Term> graph = Stream.of(pair.source(), pair.target())
                .flatMap(program -> program.instructions().stream())
                .flatMap(instruction -> Operands.of(instruction.operation()).stream())
                .flatMap(value -> value instanceof Value.Int integer
                                && integer.type().bits() <= Long.SIZE
                        ? Stream.of(problem.terms.constant(integer.type().bits(), integer.value()))
                        : Stream.empty())
                .distinct()
                .toList();
        List<Point> points = new Sampler(graph).counting().points(0, LONG_RUNS);
        Budget time = budget.share(0.15);
        long fuel = LONG_FUEL;
        for (Point point : points) {
            Strategy strategy = problem.world.strategy.withTrips(LONG_TRIPS, Math.max(LONG_FUEL / 8, fuel / 2));
            Attempt attempt = fuel <= 0 ? null : Plan.quietly(() -> new Attempt(pair, strategy, time, point));
            if (attempt == null) {
                break;
            } else if (Plan.quietly(attempt::settle) instanceof Refinement.Broken broken) {
                return attempt.explain(broken);
            }
            fuel -= (strategy.fuel() - attempt.problem().source.fuel) / 2;
        }
        return null;
    }
}
