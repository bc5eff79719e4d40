package assay.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A command, with the streams that it writes to. */
public abstract class Subcommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    /** The {@code assay} command itself. */
    protected final CommandLine root() {
        return requireNonNull(spec).root().commandLine();
    }

    /** For results. */
    protected final PrintWriter out() {
        return requireNonNull(spec).commandLine().getOut();
    }

    /** For progress and problems. */
    protected final PrintWriter err() {
        return requireNonNull(spec).commandLine().getErr();
    }
}
