package assay.cli.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import assay.cli.Main;
import assay.ir.text.Parser;
import assay.optimizer.Installed;
import assay.optimizer.toolchain.Toolchain;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackendCampaignTest {
    /** Aborts on a freeze of a binary operation whose operands come from one value and from its freeze. */
    private static final String STAND_IN = """
            #!/bin/sh
            in=$(cat)
            printf '%s\\n' "$in" | awk '
              function origin(v) { while (op[v] ~ /^(trunc|zext|sext)$/) v = first[v]; return v }
              function frozen(a, b) { a = origin(a); return op[a] == "freeze" && origin(first[a]) == origin(b) }
              /^define/ { split("", op); name = $0; sub(/\\(.*/, "", name); sub(/.*@/, "", name) }
              $2 == "=" {
                n = 0; op[$1] = $3; first[$1] = second[$1] = "none" NR
                for (i = 4; i <= NF; i++) if ($i ~ /^%/) { sub(/,$/, "", $i); if (n++) second[$1] = $i; else first[$1] = $i }
                v = first[$1]
                if ($3 == "freeze" && op[v] ~ /^(add|sub|mul|and|or|xor)$/ && (frozen(first[v], second[v]) || frozen(second[v], first[v]))) {
                  print "Stack dump:\\n2.\\tRunning pass \\047DAG Instruction Selection\\047 on function \\047@" name "\\047"; exit 1
                }
              }' >&2 || kill -ABRT $$
            printf '%s\\n' "$in" | exec LLC "$@"
            """;

    @Test
    void findsAndReducesACrashOfTheDagCombiner(@TempDir Path folder) throws Exception {
        Toolchain real = Installed.llvm("22");
        Path llvm = Files.createDirectory(folder.resolve("llvm"));
        Files.createSymbolicLink(llvm.resolve("opt"), Path.of(real.tool("opt")));
        Path llc = Files.writeString(llvm.resolve("llc"), STAND_IN.replace("LLC", real.tool("llc")));
        Files.setPosixFilePermissions(llc, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path campaign = folder.resolve("campaign");
        PrintWriter log = new PrintWriter(new StringWriter());
        List<Path> found = List.of();
        for (int round = 0; round < 30 && found.isEmpty(); round++) {
            Main.run(
                    log,
                    log,
                    "fuzz",
                    "--llvm",
                    llvm.toString(),
                    "--target",
                    "aarch64",
                    "--use",
                    "integer",
                    "--jobs",
                    "1",
                    "--time",
                    "10s",
                    "--out",
                    campaign.toString());
            try (Stream<Path> files = Files.walk(campaign)) {
                found = files.filter(file ->
                                file.endsWith("reduced.ll") && file.toString().contains("DAG"))
                        .toList();
            }
        }
        assertThat(Parser.read(found.getFirst()).instructionCount()).isLessThanOrEqualTo(7);
        assertThat(Main.run(log, log, "replay", found.getFirst().getParent().toString()))
                .isEqualTo(1);
        assertThat(Main.run(log, log, "replay", found.getFirst().getParent().toString(), "--llvm", "22"))
                .isZero();
    }
}
