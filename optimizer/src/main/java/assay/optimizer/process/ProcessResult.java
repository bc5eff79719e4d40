package assay.optimizer.process;

import java.time.Duration;

/**
 * How a child process ended.
 *
 * @param status the exit status, or 128 plus the signal that killed it
 */
public record ProcessResult(Ending ending, int status, String out, String err, Duration elapsed) {
    public enum Ending {
        /** It ended by itself, perhaps by a signal. */
        EXITED,
        TIMED_OUT,
        /** It passed the limit on memory or on output. */
        OUT_OF_MEMORY,
        /** The caller had seen enough of its standard error. */
        STOPPED
    }

    public boolean succeeded() {
        return ending == Ending.EXITED && status == 0;
    }
}
