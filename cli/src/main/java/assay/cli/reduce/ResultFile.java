package assay.cli.reduce;

import static java.util.Objects.requireNonNull;

import assay.cli.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** Where the best result so far is kept. It is replaced in one step, so that it is whole whenever Assay is stopped. */
final class ResultFile {
    private static final String STANDARD_OUTPUT = "-";

    private final Path path;
    private final PrintWriter out;
    private String text = "";

    private ResultFile(Path path, PrintWriter out) {
        this.path = path;
        this.out = out;
    }

    /** The file asked for, or else a new one in the working folder that is named after the input. */
    static ResultFile of(@Nullable Path given, Path input, String extension, PrintWriter out) throws IOException {
        if (given == null) {
            String stem = input.toString().equals(STANDARD_OUTPUT)
                    ? "stdin"
                    : String.valueOf(input.getFileName()).replaceFirst("\\.(ll|bc|mlir)$", "");
            Path free = Path.of(stem + ".reduced" + extension);
            for (int i = 2; Files.exists(free); i++) {
                free = Path.of(stem + ".reduced-" + i + extension);
            }
            return new ResultFile(free, out);
        }
        if (Files.exists(given) && Files.exists(input) && Files.isSameFile(given, input)) {
            throw new UsageException(given + " is the input, which is never overwritten: give -o another name");
        }
        if (Files.isDirectory(given)
                || !Files.isDirectory(requireNonNull(given.toAbsolutePath().getParent()))) {
            throw new UsageException(given + ": -o needs the name of a file in a folder that exists");
        }
        return new ResultFile(given, out);
    }

    Path path() {
        return path;
    }

    boolean isStandardOutput() {
        return path.toString().equals(STANDARD_OUTPUT);
    }

    void keep(String better) throws IOException {
        text = better;
        if (!isStream()) {
            Path real = Files.exists(path) ? path.toRealPath() : path;
            Path next = real.resolveSibling(
                    "." + real.getFileName() + "." + ProcessHandle.current().pid());
            Files.move(Files.writeString(next, better), real, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** A stream cannot take back what it was given, so it gets only the last result. */
    void finish() throws IOException {
        if (isStandardOutput()) {
            out.print(text);
            out.flush();
        } else if (isStream()) {
            Files.writeString(path, text);
        }
    }

    private boolean isStream() {
        return isStandardOutput() || path.startsWith("/dev") || (Files.exists(path) && !Files.isRegularFile(path));
    }
}
