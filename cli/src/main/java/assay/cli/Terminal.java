package assay.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;

/** What only a person at a terminal should see: colour, and a line that is drawn over and over. */
public final class Terminal {
    private static final String ERASE = "\r\033[K";
    private static final int WIDTH = 79;

    private final PrintWriter err;
    private final boolean live = isTerminal(2);
    private final boolean colour =
            isTerminal(1) && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    private boolean drawn;

    public Terminal(PrintWriter err) {
        this.err = err;
    }

    /** {@code System.console()} is null as soon as either of standard input and output is redirected. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return (device.startsWith("/dev/pts/") || device.startsWith("/dev/tty"))
                    && !"dumb".equals(System.getenv("TERM"));
        } catch (IOException closed) {
            return false;
        }
    }

    public boolean isLive() {
        return live;
    }

    /** Replaces the status line, if there is a terminal to show it. */
    public void status(String line) {
        if (live) {
            err.print(ERASE + line.substring(0, Math.min(line.length(), WIDTH)));
            err.flush();
            drawn = true;
        }
    }

    /** To be called before anything else is printed. */
    public void clear() {
        if (drawn) {
            err.print(ERASE);
            err.flush();
            drawn = false;
        }
    }

    /** The text in one of picocli's styles, such as {@code bold,red}. */
    public String styled(String style, String text) {
        if (!colour) {
            return text;
        }
        CommandLine.Help.Ansi.IStyle[] styles = CommandLine.Help.Ansi.Style.parse(style);
        return CommandLine.Help.Ansi.Style.on(styles) + text + CommandLine.Help.Ansi.Style.reset.on();
    }
}
