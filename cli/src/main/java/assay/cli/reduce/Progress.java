package assay.cli.reduce;

import static java.util.Objects.requireNonNullElse;

import assay.cli.Inputs;
import assay.cli.Terminal;
import assay.fuzzer.reduce.Observer;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps the best result on disk, and tells the user how the reduction goes. */
final class Progress implements Observer {
    /** Without a terminal each report is a line of a log, so they are rare. */
    private static final long LOG_NANOS = Duration.ofSeconds(10).toNanos();

    private final ResultFile file;
    private final PrintWriter err;
    private final Terminal terminal;
    private final String unit;
    private int before = -1;
    private String best = "";
    private final long start = System.nanoTime();
    private long logged = start;
    private int size;
    private int runs;
    private boolean stopped;
    private UnaryOperator<String> heading = _ -> "";
    private @Nullable String passes;

    Progress(ResultFile file, PrintWriter err, String unit) {
        this.file = file;
        this.err = err;
        this.unit = unit;

        terminal = new Terminal(err);
    }

    /** From now on each result starts with what this makes of its pipeline. */
    synchronized void headWith(UnaryOperator<String> line, String pipeline) {
        heading = line;
        passes = pipeline;
    }

    @Override
    public synchronized void ran() {
        runs++;
        show();
    }

    @Override
    public synchronized void improved(String text, int newSize) {
        if (stopped) {
            return;
        }
        size = newSize;
        best = text;
        before = before < 0 ? newSize : before;
        try {
            file.keep(heading.apply(requireNonNullElse(passes, "")) + text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        show();
    }

    @Override
    public synchronized void changedPasses(String pipeline) {
        passes = pipeline;
    }

    synchronized String best() {
        return best;
    }

    synchronized void say(String line) {
        terminal.clear();
        err.println(line);
    }

    synchronized boolean isEmpty() {
        return size == 0 && before > 0;
    }

    /** For Ctrl-C. The lock keeps the JVM from ending in the middle of a write. */
    synchronized void interrupted() {
        boolean running = !stopped && before >= 0;
        stopped = true;
        if (running) {
            say("Stopped at " + describe() + ": " + file.path());
            try {
                file.finish();
            } catch (IOException e) {
                say("assay: " + Inputs.describe(e));
            }
        }
    }

    synchronized void close() {
        stopped = true;
        terminal.clear();
    }

    synchronized String describe() {
        return String.format(Locale.ROOT, "%,d -> %,d %s, %,d runs, %.1f s", before, size, unit, runs, seconds());
    }

    synchronized JsonObject json() {
        JsonObject json = new JsonObject();
        json.addProperty("before", before);
        json.addProperty("after", size);
        json.addProperty("runs", runs);
        json.addProperty("seconds", Math.round(seconds() * 1000) / 1000.0);
        return json;
    }

    private double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    private void show() {
        if (before < 0 || stopped) {
            return;
        }
        if (terminal.isLive()) {
            terminal.status(describe());
        } else if (System.nanoTime() - logged > LOG_NANOS) {
            logged = System.nanoTime();
            err.println(describe());
        }
    }
}
