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

    public Limits withTime(Duration newTime) {
        return new Limits(newTime, memoryBytes);
    }
}
