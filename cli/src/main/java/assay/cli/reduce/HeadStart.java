package assay.cli.reduce;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.fuzzer.reduce.Subject;
import assay.optimizer.Compilation;
import assay.optimizer.Failure;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The first run of a large input, made on the user's own text while Assay is still parsing that. */
final class HeadStart implements AutoCloseable {
    /** Less than this is parsed and printed in no time. */
    private static final int LARGE_BYTES = 1 << 20;

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final CompletableFuture<@Nullable Run> run;

    /** A run that failed. */
    record Run(String text, Compilation.Failed failed, Duration elapsed, Duration limit) {
        /** The subject, with this as the answer to its first run. */
        <P> Subject<P> replayedBy(Subject<P> subject) {
            AtomicBoolean used = new AtomicBoolean();
            return (program, wait) -> used.getAndSet(true) ? subject.run(program, wait) : failed;
        }
    }

    /** Takes the hang limit for a number of instructions. */
    HeadStart(byte[] source, Subject<?> subject, IntFunction<Duration> hangLimit) {
        run = CompletableFuture.supplyAsync(
                () -> source.length < LARGE_BYTES ? null : run(source, subject, hangLimit), thread);
    }

    private static @Nullable Run run(byte[] source, Subject<?> subject, IntFunction<Duration> hangLimit) {
        String text = new String(source, UTF_8);
        Duration limit = hangLimit.apply(estimateInstructions(text));
        long start = System.nanoTime();
        return subject.run(text, limit) instanceof Compilation.Failed failed
                ? new Run(text, failed, Duration.ofNanos(System.nanoTime() - start), limit)
                : null;
    }

    /** LLVM indents instructions and debug records, which start with a hash. */
    private static int estimateInstructions(String text) {
        int count = 0;
        for (int at = text.indexOf("\n "); at >= 0; at = text.indexOf("\n ", at + 1)) {
            count += text.startsWith("\n    #", at) ? 0 : 1;
        }
        return count;
    }

    /**
     * Waits for the run. Null leaves the verdict to the printed module, which may fail where the text does not: LLVM
     * refuses a byte-order mark, for one.
     */
    @Nullable
    Run await(Duration hangLimit) {
        try {
            Run done = run.join();
            boolean hasty = done != null
                    && done.failed.failure().kind() == Failure.Kind.HANG
                    && done.limit.compareTo(hangLimit) < 0;
            return hasty ? null : done;
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Ends the command, if the input turned out to be unreadable. */
    @Override
    public void close() {
        thread.shutdownNow();
        thread.close();
    }
}
