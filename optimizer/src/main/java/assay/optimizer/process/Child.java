package assay.optimizer.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicBoolean;

/** A running process. Closing it kills the process and all that it started, and so does the death of this JVM. */
public final class Child implements AutoCloseable {
    private final Process process;
    private final AtomicBoolean closed = new AtomicBoolean();

    private Child(Process process) {
        this.process = process;
    }

    /** Starts the command. One that does not exist ends with status 127 and a message, as in a shell. */
    public static Child start(ProcessBuilder builder) {
        // The symbolizer takes longer than most compilations, and shared builds name their frames without it.
        builder.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
        try {
            return new Child(Reaper.start(builder));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends every child. Call it just before exiting, which the JVM delays by 0.3 s while it is waiting for one. */
    public static void endAll() {
        Reaper.dismiss();
    }

    public Process process() {
        return process;
    }

    /** The memory of one process, without its descendants. */
    public static long ownResidentBytes(long pid) {
        return Usage.of(pid).ownBytes();
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            Reaper.end(process);
        }
    }
}
