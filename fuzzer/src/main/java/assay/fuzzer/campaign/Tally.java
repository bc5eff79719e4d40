package assay.fuzzer.campaign;

import assay.corpus.Count;
import assay.corpus.Progress;
import assay.corpus.Suspect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A campaign's totals, and their history. */
final class Tally {
    private static final int MAX_SAMPLES = 512;
    private static final double FIRST_INTERVAL_SECONDS = 2;

    private final Map<String, Long> counts;
    private final List<Progress.Sample> history;
    private final long origin;

    Tally(Progress progress) {
        counts = new TreeMap<>(progress.counts());
        history = new ArrayList<>(progress.history());
        origin = System.nanoTime() - progress.count(Count.MILLIS) * 1_000_000;
    }

    void add(Count count, long amount) {
        counts.merge(count.key(), amount, Long::sum);
    }

    long get(Count count) {
        return counts.getOrDefault(count.key(), 0L);
    }

    void tested(@Nullable Count verdict, int instructions) {
        add(Count.FUNCTIONS, 1);
        if (verdict != null) {
            add(verdict, 1);
            add(Count.CHANGED, verdict == Count.FAILED ? 0 : 1);
        }
        if (verdict == Count.PROVED || verdict == Count.BOUNDED || verdict == Count.REFUTED) {
            add(Count.DECIDED_INSTRUCTIONS, instructions);
        }
    }

    /** Over all of the campaign's runs. */
    long millis() {
        return (System.nanoTime() - origin) / 1_000_000;
    }

    /** Samples grow further apart as the campaign goes on, so that there are never many. */
    void sample(long bytes) {
        double seconds = millis() / 1000.0;
        double last = history.isEmpty() ? 0 : history.getLast().seconds();
        if (seconds - last >= Math.max(FIRST_INTERVAL_SECONDS, 2 * seconds / MAX_SAMPLES)) {
            history.add(new Progress.Sample(seconds, get(Count.FUNCTIONS), bytes >> 20));
        }
        if (history.size() > MAX_SAMPLES) {
            int closest = IntStream.range(1, history.size() - 1)
                    .boxed()
                    .min(Comparator.comparingDouble(i ->
                            history.get(i + 1).seconds() - history.get(i - 1).seconds()))
                    .orElseThrow();
            history.remove(closest);
        }
    }

    Progress progress(Schedule schedule, List<Suspect> suspects) {
        counts.put(Count.MILLIS.key(), millis());
        return new Progress(schedule.next(), schedule.open(), new TreeMap<>(counts), List.copyOf(history), suspects);
    }
}
