package assay.optimizer.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.optimizer.process.ProcessResult.Ending;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs a command to its end, under limits. Safe to call from many threads. */
public final class Processes {
    private static final long POLL_MILLIS = 20;
    /** A small crash spends a third of its time on the frames after its message, so a short log is read more often. */
    private static final long LISTEN_MILLIS = 2;

    private static final int SHORT_LOG_BYTES = 1 << 16;
    private static final long DUMP_MILLIS = 500;
    /** A tool that writes more than this beyond a multiple of its input is flooding, and would fill our heap. */
    private static final long SPARE_OUTPUT_BYTES = 32 << 20;

    private static final long OUTPUT_PER_INPUT = 100;
    private static final long MAX_OUTPUT_BYTES = 1 << 30;
    private static final ExecutorService PIPES = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("pipe-", 0).factory());

    private Processes() {}

    public static ProcessResult run(List<String> command, String input, Limits limits) {
        return run(new ProcessBuilder(command), input.getBytes(UTF_8), limits, null);
    }

    /**
     * Runs the builder's command. Interrupting the thread kills it, and throws {@link CancellationException}.
     *
     * @param enough asked now and then about the standard error so far; true stops the process
     */
    public static ProcessResult run(
            ProcessBuilder builder, byte[] input, Limits limits, @Nullable Predicate<String> enough) {
        long start = System.nanoTime();
        long room = Math.min(MAX_OUTPUT_BYTES, SPARE_OUTPUT_BYTES + OUTPUT_PER_INPUT * input.length);
        try (Child child = Child.start(builder)) {
            Process process = child.process();
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            PIPES.execute(() -> feed(process.getOutputStream(), input));
            CountDownLatch drained = new CountDownLatch(2);
            PIPES.execute(() -> drain(process.getInputStream(), out, room, drained));
            PIPES.execute(() -> drain(process.getErrorStream(), err, room, drained));

            Ending ending = Ending.EXITED;
            while (ending == Ending.EXITED && !awaitEnd(process, err, enough)) {
                Usage usage = Usage.of(process.pid());
                if (usage.residentBytes() > limits.memoryBytes() || Math.max(out.size(), err.size()) >= room) {
                    ending = Ending.OUT_OF_MEMORY;
                } else if (System.nanoTime() - start - usage.waitingNanos()
                        > limits.time().toNanos()) {
                    ending = Ending.TIMED_OUT;
                } else if (enough != null && enough.test(err.toString(UTF_8))) {
                    ending = Ending.STOPPED;
                }
            }
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            if (ending == Ending.TIMED_OUT || ending == Ending.OUT_OF_MEMORY) {
                // LLVM answers SIGABRT by naming the pass and the function that it is stuck in.
                Reaper.abort(process);
                process.waitFor(DUMP_MILLIS, TimeUnit.MILLISECONDS);
            }
            child.close();
            int status = process.waitFor();
            // A descendant that left the session may hold the pipes open for ever.
            if (!drained.await(limits.time().toMillis() + 10_000, TimeUnit.MILLISECONDS)) {
                ending = Ending.TIMED_OUT;
            }
            // One that floods dies of the closed pipe, which is no crash.
            ending = Math.max(out.size(), err.size()) >= room ? Ending.OUT_OF_MEMORY : ending;
            return new ProcessResult(ending, status, out.toString(UTF_8), err.toString(UTF_8), elapsed);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    /** Whether the process ends within one poll. The wait is cut short once it has said enough. */
    private static boolean awaitEnd(Process process, ByteArrayOutputStream err, @Nullable Predicate<String> enough)
            throws InterruptedException {
        if (enough == null || err.size() > SHORT_LOG_BYTES) {
            return process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
        for (long waited = 0; waited < POLL_MILLIS; waited += LISTEN_MILLIS) {
            int heard = err.size();
            if (process.waitFor(LISTEN_MILLIS, TimeUnit.MILLISECONDS)) {
                return true;
            }
            if (err.size() > heard && enough.test(err.toString(UTF_8))) {
                break;
            }
        }
        return false;
    }

    private static void feed(OutputStream pipe, byte[] input) {
        try (pipe) {
            pipe.write(input);
        } catch (IOException expected) {
            // A child may end without reading its input; its status says why.
        }
    }

    private static void drain(InputStream pipe, ByteArrayOutputStream sink, long room, CountDownLatch drained) {
        byte[] buffer = new byte[1 << 15];
        try (pipe) {
            int count;
            while (sink.size() < room && (count = pipe.read(buffer)) >= 0) {
                sink.write(buffer, 0, count);
            }
        } catch (IOException expected) {
            // The pipe of a killed child may close in the middle of a read.
        } finally {
            drained.countDown();
        }
    }
}
