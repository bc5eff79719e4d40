package assay.fuzzer.reduce;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;

/**
 * How long to wait for a run. Waiting out the whole limit for each candidate that hangs would take most of a reduction's
 * time, so the wait follows what healthy runs take.
 */
final class Patience {
    private static final int MARGIN = 4;
    private static final Duration SLACK = Duration.ofMillis(100);
    private static final Duration PER_INSTRUCTION = Duration.ofMillis(1);
    private static final int REMEMBERED = 8;

    private final Duration limit;
    private final Deque<Duration> healthy = new ArrayDeque<>();
    private final boolean scaled;

    /** Unless {@code scaled}, the wait is always the whole limit. */
    Patience(Duration limit, boolean scaled) {
        this.limit = limit;
        this.scaled = scaled;
    }

    synchronized void note(Duration healthyRun) {
        healthy.add(healthyRun);
        if (healthy.size() > REMEMBERED) {
            healthy.remove();
        }
    }

    synchronized Duration forSize(int instructions) {
        if (!scaled || healthy.isEmpty()) {
            return limit;
        }
        Duration wait = Collections.max(healthy)
                .multipliedBy(MARGIN)
                .plus(SLACK)
                .plus(PER_INSTRUCTION.multipliedBy(instructions));
        return wait.compareTo(limit) < 0 ? wait : limit;
    }
}
