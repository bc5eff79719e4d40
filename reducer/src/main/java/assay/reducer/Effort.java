package assay.reducer;

import java.time.Instant;
import java.util.concurrent.ThreadFactory;

/**
 * What a reduction may spend.
 *
 * @param jobs how many tests run at once
 * @param deadline when to settle for the best so far
 * @param threads makes the threads that run the oracle
 */
public record Effort(int jobs, Instant deadline, ThreadFactory threads) {
    public boolean isSpent() {
        return Instant.now().isAfter(deadline);
    }
}
