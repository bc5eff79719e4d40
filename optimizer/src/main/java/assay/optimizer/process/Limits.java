package assay.optimizer.process;

import java.time.Duration;

/**
 * What a child process and its descendants may use.
 *
 * @param time wall time, less the time spent waiting for a processor, so that a busy machine does not look like a hang
 * @param memoryBytes resident memory; address space is not limited, because sanitizers reserve terabytes of it
 */
public record Limits(Duration time, long memoryBytes) {
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(60), 4L << 30);

    private static final long LEAST_BYTES = 500 << 20;
    private static final long SECONDS_PER_LEAST = 3;
    private static final long PER_INPUT_BYTE = 200;

    /** Lowers the memory for a run that must be short. Builds that are large, as with sanitizers, are slow as well. */
    public Limits forInput(long bytes) {
        long ample = LEAST_BYTES * Math.max(1, time.toSeconds() / SECONDS_PER_LEAST) + PER_INPUT_BYTE * bytes;
        return new Limits(time, Math.min(memoryBytes, ample));
    }

    public Limits withTime(Duration newTime) {
        return new Limits(newTime, memoryBytes);
    }
}
