package assay.fuzzer.validate;

import assay.optimizer.Failure;
import assay.semantics.check.Counterexample;
import assay.semantics.check.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * What was found out about one function.
 *
 * @param vacuous proved only because the source is undefined or poison on every input
 * @param log what a failing compiler printed
 */
public record Answer(
        Status status,
        String reason,
        boolean vacuous,
        @Nullable Counterexample counterexample,
        String log) {
    public static Answer of(Status status, String reason) {
        return new Answer(status, reason, false, null, "");
    }

    public static Answer of(Outcome outcome) {
        return new Answer(
                Status.valueOf(outcome.verdict().name()),
                outcome.reason(),
                outcome.vacuous(),
                outcome.counterexample(),
                "");
    }

    public static Answer of(Failure failure) {
        return new Answer(Status.valueOf(failure.kind().name()), failure.describe(), false, null, failure.log());
    }

    public Answer withReason(String changed) {
        return new Answer(status, changed, vacuous, counterexample, log);
    }
}
