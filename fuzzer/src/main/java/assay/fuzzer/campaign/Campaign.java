package assay.fuzzer.campaign;

import assay.corpus.CampaignWriter;
import assay.corpus.Finding;
import assay.corpus.KnownClass;
import assay.corpus.Progress;
import assay.corpus.Settings;
import assay.fuzzer.worker.Message;
import assay.fuzzer.worker.Mixture;
import assay.ir.edit.Lists;
import assay.optimizer.process.Child;
import assay.optimizer.toolchain.Feature;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a campaign in supervised workers, until its time is up or it is stopped. */
public final class Campaign {
    private static final long TICK_MILLIS = 100;
    private static final int TICKS_PER_SAVE = 10;
    /** How long triage may go on after the time is up. */
    private static final Duration GRACE = Duration.ofSeconds(40);

    /** Called by one thread at a time. */
    public interface Listener {
        /** The finding is whole on disk. */
        void found(Path folder, Finding finding);

        void progress(State state);
    }

    public record State(Progress progress, List<Finding> findings) {}

    private final CampaignWriter writer;
    private final Message.Setup setup;
    private final CountDownLatch stop = new CountDownLatch(1);

    public Campaign(CampaignWriter writer, Settings settings, Toolchain toolchain, List<KnownClass> known) {
        this.writer = writer;
        setup = settings.language() == null
                ? probe(settings, toolchain, known)
                : new Message.Setup(settings, Set.of(), List.of(), known);
    }

    private static Message.Setup probe(Settings settings, Toolchain toolchain, List<KnownClass> known) {
        Set<Feature> features = Feature.probe(toolchain);
        if (settings.baseline() != null) {
            features.retainAll(Feature.probe(Toolchains.find(settings.baseline().spec())));
        }
        List<String> passes = settings.passes() == null ? Mixture.probe(toolchain) : List.of();
        if (settings.baseline() != null && settings.passes() == null) {
            passes = Lists.filter(
                    passes, Mixture.probe(Toolchains.find(settings.baseline().spec()))::contains);
        }
        return new Message.Setup(settings, features, passes, known);
    }

    /** May be called from any thread; {@link #run} then returns promptly. */
    public void stop() {
        stop.countDown();
    }

    public State run(Duration time, int jobs, Listener listener) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + time.toNanos();
        Ledger ledger = new Ledger(writer, setup.settings(), deadline, listener);
        List<Foreman> foremen = Stream.generate(() -> new Foreman(ledger, setup, time))
                .limit(jobs)
                .toList();
        List<Thread> threads = foremen.stream()
                .map(Thread.ofPlatform().daemon().name("foreman-", 0)::start)
                .toList();
        long resident = 0;
        try {
            for (int tick = 1; !stop.await(TICK_MILLIS, TimeUnit.MILLISECONDS); tick++) {
                long overtime = System.nanoTime() - deadline;
                if (overtime > GRACE.toNanos()
                        || ledger.failure() != null
                        || threads.stream().noneMatch(Thread::isAlive)) {
                    break;
                }
                if (overtime > 0) {
                    foremen.forEach(Foreman::endTesting);
                }
                resident = foremen.stream().mapToLong(Foreman::inspect).sum()
                        + Child.ownResidentBytes(ProcessHandle.current().pid());
                if (tick % TICKS_PER_SAVE == 0) {
                    ledger.save(resident);
                }
            }
        } finally {
            foremen.forEach(Foreman::stop);
            for (Thread thread : threads) {
                thread.join();
            }
        }
        State state = ledger.save(resident);
        return switch (ledger.failure()) {
            case null -> state;
            case IOException problem -> throw problem;
            case Exception problem -> throw (RuntimeException) problem;
        };
    }
}
