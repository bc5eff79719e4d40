package assay.optimizer;

import static java.util.stream.Collectors.joining;

import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Scripts that behave as a real {@code opt} does, but for a planted bug. */
public final class StandIn {
    private StandIn() {}

    /**
     * Writes one into the folder.
     *
     * @param body shell code, which finds the input in {@code $in} and runs the real tool with {@code real "$@"}
     */
    public static Toolchain opt(Path folder, Toolchain real, String body) throws IOException {
        String command = real.opt().stream().map(word -> "'" + word + "'").collect(joining(" "));
        Path script = Files.writeString(
                Files.createDirectories(folder).resolve("opt"), """
                #!/bin/sh
                [ "$1" = --version ] && exec echo "LLVM version %s"
                in=$(cat)
                real() { printf '%%s\\n' "$in" | %s "$@"; }
                %s
                """.formatted(real.version(), command, body));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
        return Toolchains.find(script.toString());
    }
}
