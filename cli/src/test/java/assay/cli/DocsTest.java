package assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import assay.optimizer.Installed;
import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs what the documents show, as a reader would type it. */
class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("assay.root"));
    private static final Pattern SHELL = Pattern.compile("(?ms)^```sh\\n(.*?)^```");
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    static List<String> pages() throws IOException {
        return Stream.concat(Stream.of(ROOT.resolve("README.md")), Inputs.below(ROOT.resolve("docs")).stream())
                .filter(page ->
                        page.toString().endsWith(".md") && !commands(page).isEmpty())
                .map(page -> ROOT.relativize(page).toString())
                .toList();
    }

    private static List<String> commands(Path page) {
        return SHELL.matcher(Assertions.contentOf(page.toFile()))
                .results()
                .flatMap(block -> block.group(1).lines())
                .toList();
    }

    /** The reader's own build is LLVM 22 here, and a campaign lasts two seconds. */
    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandRuns(String page) throws IOException {
        Installed.llvm("22");
        Files.createSymbolicLink(folder.resolve("docs"), ROOT.resolve("docs"));
        Files.writeString(
                        folder.resolve("assay"),
                        "#!/bin/sh\nexec \"$JAVA\" -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED assay.cli.Main \"$@\"\n")
                .toFile()
                .setExecutable(true);
        for (String command : commands(ROOT.resolve(page))) {
            ProcessResult result =
                    run("sh", "-c", command.replace("~/llvm/build", "22").replaceAll("--time \\w+", "--time 2s"));
            assertThat(result.status()).as("%s%n%s", command, result.err()).isIn(0, 1, 3);
            assertThat(result.err()).as(command).doesNotContain("\tat ", "Exception");
        }
    }

    @Test
    void theLibraryExampleFindsTheCounterexample() {
        Path examples = ROOT.resolve("docs/examples");
        assertThat(run(
                                JAVA,
                                examples.resolve("Prove.java").toString(),
                                examples.resolve("wrong.ll").toString())
                        .out())
                .isEqualTo("REFUTED\n{%x=i8 127}\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"verify", "run", "generate", "reduce", "fuzz", "replay", "report", "merge", "completions"})
    void eachCommandHasAnExampleAndIsCompleted(String command) {
        assertThat(Cli.run(command, "--help").out()).containsPattern("Examples?:\\n.*assay " + command);
        assertThat(Cli.run("completions").out()).contains("_picocli_assay_" + command);
    }

    private ProcessResult run(String... command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().putAll(Map.of("JAVA", JAVA, "CLASSPATH", System.getProperty("java.class.path")));
        return Processes.run(builder, new byte[0], Limits.DEFAULT.withTime(Duration.ofMinutes(5)), null);
    }
}
