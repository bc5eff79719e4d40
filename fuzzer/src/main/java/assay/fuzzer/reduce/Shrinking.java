package assay.fuzzer.reduce;

import assay.fuzzer.Threads;
import assay.ir.llvm.IrModule;
import assay.reducer.Candidate;
import assay.reducer.Effort;
import assay.reducer.Language;
import assay.reducer.Oracle;
import assay.reducer.Reducer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reduction from end to end. The search follows cheap hints: candidates that share a process, a short wait for
 * hangs, a heap that makes a crash steady. Only what the real probe confirms is reported, and if the hints led astray
 * the search goes on from the last program that it does confirm, now confirming every step.
 */
public final class Shrinking<P> {

    /** Confirming along the way only keeps the result on disk fresh, so it gets a small share of the time. */
    private static final int CHECKPOINT_SPACING = 20;
    /** How many of the last programs are each tried, before the steps back begin to double. */
    private static final int RECENT = 16;

    private final Language<P> language;
    private final Probe<P> probe;
    private final Fault wanted;
    private final Effort effort;
    private final Oracles<P> oracles;
    private long nextCheckpoint;

    /** A program with the fault that it was last seen to have. */
    public record Result<P>(P program, Fault fault) {}

    /** Makes an oracle that follows hints, and accepts only what the judge confirms, if there is one. */
    @FunctionalInterface
    public interface Oracles<P> {
        Oracle<P> of(Probe<P> hints, @Nullable Probe<P> judge);
    }

    public Shrinking(Language<P> language, Probe<P> probe, Fault wanted, Effort effort, Oracles<P> oracles) {
        this.language = language;
        this.probe = probe;
        this.wanted = wanted;
        this.effort = effort;
        this.oracles = oracles;
    }

    public static Effort effort(int jobs, Duration budget) {
        return new Effort(jobs, Instant.now().plus(budget), Threads.DEEP);
    }

    /** For LLVM IR, with many candidates to a process. */
    public static Shrinking<IrModule> bundled(
            Language<IrModule> language, Probe<IrModule> probe, Fault wanted, Effort effort) {
        return new Shrinking<>(language, probe, wanted, effort, (hints, judge) -> new Bundling(hints, judge, wanted));
    }

    /** With a process for each candidate. */
    public static <P> Shrinking<P> singly(Language<P> language, Probe<P> probe, Fault wanted, Effort effort) {
        return new Shrinking<>(
                language, probe, wanted, effort, (hints, judge) -> candidate -> hints.finds(candidate, wanted, judge));
    }

    public Result<P> from(P start) {
        return from(start, wanted.kind() == Fault.Kind.HANG ? probe.impatient() : probe);
    }

    /** The same, with the search led by another probe. */
    public Result<P> from(P start, Probe<P> hints) {
        List<P> path = new ArrayList<>();
        nextCheckpoint = System.nanoTime() + probe.cost(wanted).toNanos() * CHECKPOINT_SPACING;
        Reducer.reduce(start, language, oracles.of(hints, hints.hasBaseline() ? hints : null), effort, better -> {
            path.add(better.program());
            checkpoint(better);
        });
        Result<P> confirmed = lastConfirmed(probe, path, new Result<>(start, wanted));
        probe.report(probe.candidate(confirmed.program));
        if (path.isEmpty() || confirmed.program.equals(path.getLast())) {
            return confirmed;
        }
        return confirming(confirmed, hints);
    }

    private Result<P> confirming(Result<P> start, Probe<P> hints) {
        List<P> path = new ArrayList<>(List.of(start.program));
        Reducer.reduce(start.program, language, oracles.of(hints, probe), effort, better -> {
            path.add(better.program());
            probe.report(better);
        });
        // A counterexample belongs to one program.
        Fault own = wanted.kind() == Fault.Kind.MISCOMPILE ? probe.find(probe.candidate(path.getLast()), wanted) : null;
        Result<P> best = new Result<>(path.getLast(), own == null ? start.fault : own);
        if (probe.isRepeating()) {
            // A case that always fails is worth a little untidiness.
            int size = language.size(best.program);
            path.removeIf(program -> language.size(program) > size + 1);
            best = lastConfirmed(probe.repeating(Probe.Repeats.STEADY), path, best);
            probe.report(probe.candidate(best.program));
        }
        return best;
    }

    private void checkpoint(Candidate<P> better) {
        long now = System.nanoTime();
        if (probe.hasConfirmed(better)) {
            probe.report(better);
        } else if (now - nextCheckpoint > 0) {
            if (probe.find(better, wanted) != null) {
                probe.report(better);
            }
            nextCheckpoint = now + (System.nanoTime() - now) * CHECKPOINT_SPACING;
        }
    }

    private Result<P> lastConfirmed(Probe<P> judge, List<P> path, Result<P> otherwise) {
        for (int back = 1; back <= path.size(); back = back < RECENT ? back + 1 : 2 * back) {
            P program = path.get(path.size() - back);
            if (judge.find(judge.candidate(program), wanted) instanceof Fault fault) {
                return new Result<>(program, fault);
            }
        }
        return otherwise;
    }
}
