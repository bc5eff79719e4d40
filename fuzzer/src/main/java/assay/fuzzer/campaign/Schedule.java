package assay.fuzzer.campaign;

import assay.corpus.Progress;
import assay.corpus.Settings;
import assay.fuzzer.worker.Message;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Which batches have been handed out, and how far each has come. Shard K of N takes every Nth batch. */
final class Schedule {
    private final Settings settings;
    private final Map<Long, Integer> open;
    private final Deque<Long> idle;

    private long next;

    Schedule(Settings settings, Progress progress) {
        this.settings = settings;
        next = progress.next();
        open = new TreeMap<>(progress.open());
        idle = new ArrayDeque<>(open.keySet());
    }

    Message.Test take(List<List<String>> avoid) {
        long batch = idle.isEmpty() ? next++ * settings.shards() + settings.shard() - 1 : idle.remove();
        return new Message.Test(batch, open.computeIfAbsent(batch, _ -> 0), avoid);
    }

    void tested(long batch, int index) {
        open.put(batch, index + 1);
    }

    void finish(long batch) {
        open.remove(batch);
    }

    /** The batch goes on after the function that was in hand. */
    void lose(long batch, int index) {
        tested(batch, index);
        idle.add(batch);
    }

    long next() {
        return next;
    }

    Map<Long, Integer> open() {
        return new TreeMap<>(open);
    }
}
