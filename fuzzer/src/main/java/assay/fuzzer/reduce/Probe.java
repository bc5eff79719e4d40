package assay.fuzzer.reduce;

import assay.optimizer.Compilation;
import assay.reducer.Candidate;
import assay.reducer.Language;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs a subject on programs and says what went wrong, leaving out what the baseline does not get right. */
public final class Probe<P> {
    /**
     * How a fault that shows only on some runs is told from none.
     *
     * @param tries how often to run a program before believing that all is well
     * @param hits how often the fault must be found before it counts
     */
    public record Repeats(int tries, int hits) {
        public static final Repeats STEADY = new Repeats(1, 4);
    }

    private final Subject<P> subject;
    private final @Nullable Subject<P> baseline;
    private final Language<P> language;
    private final Duration limit;
    private final Patience patience;
    private final Observer observer;
    private final Repeats repeats;
    private final Queue<Candidate<P>> confirmed = new ConcurrentLinkedQueue<>();

    /** What came of a run: a fault, or else why there is none. */
    public record Seen(@Nullable Fault fault, String otherwise, boolean rejected) {}

    /** The limit is how long a run must take to be a hang. */
    public Probe(
            Subject<P> subject,
            @Nullable Subject<P> baseline,
            Language<P> language,
            Duration limit,
            Observer observer) {
        this(subject, baseline, language, limit, new Patience(limit, false), observer, new Repeats(1, 1));
    }

    private Probe(
            Subject<P> subject,
            @Nullable Subject<P> baseline,
            Language<P> language,
            Duration limit,
            Patience patience,
            Observer observer,
            Repeats repeats) {
        this.subject = subject;
        this.baseline = baseline;
        this.language = language;
        this.limit = limit;
        this.patience = patience;
        this.observer = observer;
        this.repeats = repeats;
    }

    /** One that waits only a few times as long as healthy runs take, so its hangs need confirming. */
    Probe<P> impatient() {
        Patience scaled = new Patience(limit, true);
        if (subject.run("", limit) instanceof Compilation.Compiled empty) {
            scaled.note(empty.elapsed());
        }
        return new Probe<>(subject, baseline, language, limit, scaled, observer, repeats);
    }

    /** The same, for another subject that takes about as long. */
    Probe<P> of(Subject<P> other) {
        return new Probe<>(other, null, language, limit, patience, observer, repeats);
    }

    public Probe<P> repeating(Repeats changed) {
        return new Probe<>(subject, baseline, language, limit, patience, observer, changed);
    }

    /** Tells the observer of a better program. */
    public void report(Candidate<P> better) {
        observer.improved(better.text(), language.size(better.program()));
    }

    public Candidate<P> candidate(P program) {
        return new Candidate<>(program, language.print(program));
    }

    /** Any fault. */
    public Seen look(Candidate<P> candidate) {
        Seen seen = run(candidate, _ -> true);
        return seen.fault == null || baselineCopes(candidate, seen.fault)
                ? seen
                : new Seen(null, "the baseline does not get it right either", false);
    }

    /** The fault, if it shows the wanted bug. */
    public @Nullable Fault find(Candidate<P> candidate, Fault wanted) {
        Fault fault = null;

        for (int i = 0; i < repeats.hits; i++) {
            fault = run(candidate, _ -> wanted.kind() == Fault.Kind.MISCOMPILE).fault;
            if (fault == null || !fault.shows(wanted)) {
                return null;
            }
        }
        if (fault == null || !baselineCopes(candidate, fault)) {
            return null;
        }
        confirmed.add(candidate);
        return fault;
    }

    /** Whether this finds the fault, and so does the judge if that is another. */
    boolean finds(Candidate<P> candidate, Fault wanted, @Nullable Probe<P> judge) {
        return find(candidate, wanted) != null
                && (judge == null || equals(judge) || judge.find(candidate, wanted) != null);
    }

    /** Whether {@link #find} has found the fault in this candidate since this was last asked. */
    boolean hasConfirmed(Candidate<P> candidate) {
        boolean found = confirmed.stream().anyMatch(other -> other.text().equals(candidate.text()));
        confirmed.clear();
        return found;
    }

    boolean isRepeating() {
        return repeats.hits > 1;
    }

    public boolean hasBaseline() {
        return baseline != null;
    }

    /** Roughly what it takes to confirm a small program. */
    Duration cost(Fault wanted) {
        return wanted.kind() == Fault.Kind.HANG ? limit.dividedBy(4) : Duration.ofMillis(50);
    }

    /** The subject alone, judged on these functions. */
    Seen run(Candidate<P> candidate, Predicate<String> functions) {
        return switch (compile(candidate)) {
            case Compilation.Failed failed -> new Seen(Fault.of(failed.failure()), "", false);
            case Compilation.Rejected rejected -> new Seen(null, rejected.message(), true);
            case Compilation.Compiled compiled ->
                new Seen(judge(candidate.program(), compiled, functions), "nothing goes wrong", false);
        };
    }

    Compilation compile(Candidate<P> candidate) {
        for (int attempt = 1; ; attempt++) {
            observer.ran();
            Compilation compilation =
                    subject.run(candidate.text(), patience.forSize(language.size(candidate.program())));
            if (compilation instanceof Compilation.Compiled compiled) {
                patience.note(compiled.elapsed());
            }
            if (attempt == repeats.tries || compilation instanceof Compilation.Failed) {
                return compilation;
            }
        }
    }

    @Nullable
    Fault judge(P program, Compilation.Compiled compiled, Predicate<String> functions) {
        return subject.judge(program, compiled.text(), functions);
    }

    private boolean baselineCopes(Candidate<P> candidate, Fault fault) {
        if (baseline == null) {
            return true;
        }
        observer.ran();
        return baseline.run(candidate.text(), limit) instanceof Compilation.Compiled compiled
                && baseline.judge(candidate.program(), compiled.text(), name -> name.equals(fault.function())) == null;
    }
}
