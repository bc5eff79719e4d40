package assay.semantics.check;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import assay.semantics.model.Program;
import assay.semantics.model.Strategy;
import assay.semantics.term.Budget;
import assay.semantics.term.Point;
import assay.semantics.term.Sampler;
import assay.semantics.term.Term;
import assay.semantics.term.WideArithmetic;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows single inputs far past the bound on loops. */
final class LongRuns {
    /** A late difference comes when a byte wraps round, or when a counter reaches one of the program's constants. */
    private static final int TRIPS = 300;

    /** A longer constant is not taken for a count of trips. */
    private static final int COUNT_BITS = 12;

    /** Enough to get through a loop that was vectorized and unrolled. */
    private static final int GLANCED_TRIPS = 72;

    private static final int FEWEST_TRIPS = 12;
    private static final int RUNS = 24;

    /** What one run may take. A call costs as much as hundreds of sums. */
    private static final int INSTRUCTIONS = 20_000;

    private static final int ACCESSES = 600;
    private static final int CALLS = 50;

    private LongRuns() {}

    /** Null if no run shows a difference. */
    static @Nullable Outcome refute(Attempt.Pair pair, Problem problem, Budget time) {
        // The constant that matters may not show in a few trips, so they are taken from the text.
        List<Term> constants = Stream.of(pair.source(), pair.target())
                .flatMap(program -> program.function().instructions().stream())
                .flatMap(instruction -> Operands.of(instruction.operation()).stream())
                .flatMap(value -> value instanceof Value.Int integer
                                && integer.type().bits() <= Long.SIZE
                        ? Stream.of(problem.terms.constant(integer.type().bits(), integer.value()))
                        : Stream.empty())
                .distinct()
                .toList();
        int trips = Math.min(affordable(pair.source()), pair.depth().isHasty() ? GLANCED_TRIPS : wanted(constants));
        long each =
                Math.min(INSTRUCTIONS, (trips + 2L) * (pair.source().function().instructionCount() + 2));
        long fuel = 3 * each;
        Strategy strategy = problem.world.strategy.withTrips(TRIPS, each);
        for (Point point : new Sampler(constants).counting(trips).points(0, RUNS)) {
            Attempt attempt = fuel <= 0 ? null : Plan.quietly(() -> new Attempt(pair, strategy, time, point));
            if (attempt == null) {
                break;
            } else if (Plan.quietly(attempt::settle) instanceof Refinement.Broken broken) {
                return attempt.explain(broken);
            }
            fuel -= strategy.fuel() - attempt.problem().source.fuel;
        }
        return null;
    }

    private static int wanted(List<Term> constants) {
        return constants.stream()
                .map(constant -> WideArithmetic.signed(constant.value(), constant.width())
                        .abs())
                .filter(count -> count.bitLength() <= COUNT_BITS)
                .mapToInt(BigInteger::intValue)
                .reduce(TRIPS, Math::max);
    }

    private static int affordable(Program program) {
        List<Operation> all = Lists.map(program.function().instructions(), Instruction::operation);
        int accesses = Lists.filter(all, one -> one instanceof Operation.Load || one instanceof Operation.Store)
                .size();
        int calls = Lists.filter(
                        all, one -> Operands.site(one) instanceof CallSite site && Intrinsics.called(site) == null)
                .size();
        return Math.max(
                FEWEST_TRIPS,
                Math.min(
                        accesses == 0 ? INSTRUCTIONS : ACCESSES / accesses, calls == 0 ? INSTRUCTIONS : CALLS / calls));
    }
}
