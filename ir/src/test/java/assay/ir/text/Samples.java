package assay.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The shared test files, and the real {@code opt} that says what they mean. */
final class Samples {
    private Samples() {}

    static List<Path> under(String folder) throws IOException {
        Path root = Path.of(System.getProperty("assay.shared"), folder);
        assumeTrue(Files.isDirectory(root), root + " is absent");
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".ll"))
                    .sorted()
                    .toList();
        }
    }

    static String opt(int major) {
        Path opt = Path.of("/usr/bin/opt-" + major);
        assumeTrue(Files.isExecutable(opt), opt + " is not installed");
        return opt.toString();
    }

    /** What {@code opt -S} prints, or null if it rejects the text. */
    static String normalise(String opt, byte[] text) {
        try {
            Process process = new ProcessBuilder(opt, "-S")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (var input = process.getOutputStream()) {
                input.write(text);
            }
            String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
            return process.waitFor() == 0 ? output : null;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
