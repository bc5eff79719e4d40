package assay.cli.reduce;

import assay.cli.Inputs;
import assay.cli.UsageException;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Probe;
import assay.reducer.Candidate;
import java.time.Duration;
import java.util.stream.IntStream;

/**
 * How a program fails when it is run a few times.
 *
 * @param failures how many of the runs showed the fault
 * @param elapsed the time of the first run
 */
record Reproduction(Fault fault, int failures, int runs, Duration elapsed) {
    private static final int RUNS = 3;
    /** Enough to see that a fault shows on only half of all runs, 127 times in 128. */
    private static final int RUNS_IN_DOUBT = 8;
    /** A slow input is run only once. The result, which is quick, is still run several times. */
    private static final Duration QUICK = Duration.ofMillis(500);

    /** Says how the input fails, and keeps it as the first result. Throws {@link UsageException} if it does not. */
    static <P> Reproduction ofInput(Goal goal, Probe<P> probe, P input, Progress progress) {
        return ofInput(goal, probe, input, Duration.ZERO, progress);
    }

    /** The same, where the first run has already had this much time. */
    static <P> Reproduction ofInput(Goal goal, Probe<P> probe, P input, Duration spent, Progress progress) {
        Candidate<P> candidate = probe.candidate(input);
        String name = Inputs.name(goal.input);
        Reproduction found = of(name, probe, candidate, spent);
        progress.say(
                "Keeping: " + goal.describe(found.fault).lines().findFirst().orElse(""));
        if (found.isFlaky()) {
            progress.say(found.warning(name) + ", so this will take more runs, and two reductions may differ");
        }
        probe.report(candidate);
        return found;
    }

    /** Runs the result again, and warns if it fails only sometimes. A hang has just been confirmed at length. */
    static <P> boolean isFlakyResult(Probe<P> probe, P result, Fault wanted, Progress progress) {
        if (wanted.kind() == Fault.Kind.HANG) {
            return false;
        }
        Candidate<P> candidate = probe.candidate(result);
        long failures = IntStream.range(0, RUNS)
                .filter(_ -> probe.find(candidate, wanted) != null)
                .count();
        if (failures < RUNS) {
            progress.say(new Reproduction(wanted, (int) failures, RUNS, Duration.ZERO).warning("the result"));
        }
        return failures < RUNS;
    }

    private static <P> Reproduction of(String name, Probe<P> probe, Candidate<P> candidate, Duration spent) {
        long start = System.nanoTime();
        Probe.Seen first = probe.look(candidate);
        Duration elapsed = spent.plusNanos(System.nanoTime() - start);
        Fault fault = first.fault();
        int failures = fault == null ? 0 : 1;
        int runs = 1;
        // Bare signals come from bad accesses to memory, which are the faults that come and go.
        boolean suspect = fault != null && fault.description().startsWith("SIG");
        boolean repeats = elapsed.compareTo(QUICK) < 0 && (fault == null || fault.kind() == Fault.Kind.CRASH);
        for (; repeats && runs < (failures == runs && !suspect ? RUNS : RUNS_IN_DOUBT); runs++) {
            Fault again = probe.look(candidate).fault();
            fault = fault == null ? again : fault;
            failures += again != null && fault != null && again.shows(fault) ? 1 : 0;
        }
        if (fault == null) {
            throw new UsageException(name + " does not fail, so there is nothing to reduce: " + first.otherwise());
        }
        return new Reproduction(fault, failures, runs, elapsed);
    }

    boolean isFlaky() {
        return failures < runs;
    }

    private String warning(String name) {
        return "warning: " + name + " fails only sometimes (" + failures + " of " + runs + " runs)";
    }
}
