package assay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;

/** The run from which the build records the JVM's start-up cache: whatever it loads starts quickly later. */
public final class Training {
    private Training() {}

    /** Takes the folder of pairs to verify. */
    public static void main(String[] arguments) throws InterruptedException {
        PrintWriter log = new PrintWriter(System.err, true, UTF_8);
        Main.run(log, log, "--version");
        System.exit(0);
    }
}
