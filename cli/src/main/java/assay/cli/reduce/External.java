package assay.cli.reduce;

import assay.fuzzer.reduce.CommandSubject;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Probe;
import assay.fuzzer.reduce.Shrinking;
import assay.fuzzer.reduce.Subject;
import assay.reducer.Candidate;
import assay.reducer.Language;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A reduction that a user's command or script judges. */
final class External<P> {
    private static final int SLOWDOWN = 4;
    private static final Duration LEAST_WAIT = Duration.ofMillis(500);

    /** Taking one lucky run for proof would let the reduction drift to a program that hardly ever fails. */
    private static final Probe.Repeats PERSISTENT = new Probe.Repeats(2, 2);

    private final Goal goal;
    private final Progress progress;
    private final CommandSubject<P> subject;
    private final @Nullable Subject<P> baseline;
    private final Language<P> language;

    External(Goal goal, String fileName, Language<P> language, Progress progress) {
        this.goal = goal;
        this.progress = progress;
        this.language = language;
        subject = goal.subject(fileName);
        baseline = goal.baselineSubject(fileName);
    }

    /**
     * Leaves the result with the progress, and returns the fault that it keeps.
     *
     * @param first the input's first run, if that has been made
     */
    Fault reduce(
            P input,
            Duration hangLimit,
            HeadStart.@Nullable Run first,
            BiFunction<Probe<P>, Fault, Shrinking<P>> shrinking) {
        Reproduction found = first == null
                ? Reproduction.ofInput(goal, probe(subject, hangLimit), input, progress)
                : Reproduction.ofInput(
                        goal, probe(first.replayedBy(subject), hangLimit), input, first.elapsed(), progress);
        Fault wanted = found.fault();
        // A candidate that runs far longer than the input did is past the place where that crashed.
        Duration ample = found.elapsed()
                .multipliedBy(SLOWDOWN)
                .plus(LEAST_WAIT)
                .multipliedBy(goal.script == null ? 1 : SLOWDOWN);
        Duration wait = Collections.min(List.of(hangLimit, ample));
        Probe<P> probe = probe(subject, wait);
        P best = input;
        if (!found.isFlaky()) {
            best = shrinking.apply(probe, wanted).from(input).program();
            if (!Reproduction.isFlakyResult(probe, best, wanted, progress)) {
                return wanted;
            }
        }
        // Most crashes that come and go read freed or unset memory, and come every time once that holds junk.
        Probe<P> scribbled = probe(subject.withScribbledHeap(), wait);
        Candidate<P> start = probe.candidate(best);
        Probe<P> persistent = probe.repeating(PERSISTENT);
        boolean steadied = scribbled.repeating(Probe.Repeats.STEADY).find(start, wanted) != null;
        best = shrinking
                .apply(persistent, wanted)
                .from(best, steadied ? scribbled : persistent)
                .program();
        Reproduction.isFlakyResult(probe, best, wanted, progress);
        return wanted;
    }

    Probe<P> probe(Duration limit) {
        return probe(subject, limit);
    }

    private Probe<P> probe(Subject<P> command, Duration limit) {
        return new Probe<>(command, baseline, language, limit, progress);
    }
}
