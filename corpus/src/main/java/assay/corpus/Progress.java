package assay.corpus;

import java.util.List;
import java.util.Map;

/**
 * How far a campaign has come: the content of {@code progress.json}.
 *
 * @param next how many of this shard's batches have been handed out
 * @param open for each of those that is unfinished, the first function that has not been tested
 * @param counts the totals, by name
 * @param history the totals at earlier moments, oldest first
 * @param suspects those that wait for triage
 */
public record Progress(
        long next, Map<Long, Integer> open, Map<String, Long> counts, List<Sample> history, List<Suspect> suspects) {
    public static final Progress NONE = new Progress(0, Map.of(), Map.of(), List.of(), List.of());

    public Progress {
        Json.require(open, "open");
        Json.require(counts, "counts");
        Json.require(history, "history");
        Json.require(suspects, "suspects");
    }

    /** @param megabytes the resident memory of all the campaign's Java processes */
    public record Sample(double seconds, long functions, long megabytes) {}

    public long count(Count count) {
        return counts.getOrDefault(count.key(), 0L);
    }

    public double seconds() {
        return count(Count.MILLIS) / 1000.0;
    }
}
