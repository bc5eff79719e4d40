package assay.optimizer.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shell that signals process groups for us, and kills those still alive when its input closes. That happens however
 * this JVM dies, SIGKILL included, which no shutdown hook would survive.
 */
final class Reaper {
    private static final String SCRIPT = """
            live=' '
            while read -r verb group; do
              case $verb in
                watch) live="$live$group " ;;
                abort) kill -s ABRT -- "-$group" ;;
                end)
                  kill -s KILL -- "-$group"
                  case $live in *" $group "*) live="${live%% $group *} ${live#* $group }" ;; esac ;;
              esac
            done
            for group in $live; do kill -s KILL -- "-$group"; done
            """;

    private static @Nullable Process shell;

    private Reaper() {}

    /** Starts the command as the leader of a new session, where Ctrl-C cannot look like a crash of the compiler. */
    static Process start(ProcessBuilder builder) throws IOException {
        shell();
        List<String> command = new ArrayList<>(List.of("setsid", "--"));
        command.addAll(builder.command());
        Process child = builder.command(command).start();
        tell("watch", child);
        return child;
    }

    static void abort(Process child) {
        tell("abort", child);
    }

    static void end(Process child) {
        // Unlike Process.destroyForcibly, this leaves the pipes open for what is still in them.
        child.toHandle().destroyForcibly();
        tell("end", child);
    }

    /** Lets the shell kill what is left, and end. */
    static synchronized void dismiss() {
        if (shell != null) {
            try {
                shell.getOutputStream().close();
            } catch (IOException expected) {
                // It has ended already.
            }
            shell = null;
        }
    }

    private static synchronized void tell(String verb, Process child) {
        try {
            OutputStream orders = shell().getOutputStream();
            orders.write((verb + " " + child.pid() + "\n").getBytes(UTF_8));
            orders.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static synchronized Process shell() throws IOException {
        if (shell == null || !shell.isAlive()) {
            shell = new ProcessBuilder("setsid", "sh", "-c", SCRIPT)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        }
        return shell;
    }
}
