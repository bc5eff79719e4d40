package assay.cli.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import assay.cli.Main;
import assay.corpus.CampaignFolder;
import assay.corpus.Count;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Signals, sent to a real {@code assay fuzz} process and to its workers. */
class SurvivalTest {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @TempDir
    Path folder;

    private Process process;

    private CampaignFolder campaign() {
        return new CampaignFolder(folder.resolve("campaign"));
    }

    private void start() throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-Dassay.llvm.archive=" + System.getProperty("assay.llvm.archive"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "fuzz",
                        "--json",
                        "--jobs",
                        "1",
                        "--llvm",
                        "bundled",
                        "--passes",
                        "instsimplify",
                        "--use",
                        "integer",
                        "--out",
                        campaign().root().toString())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
    }

    @AfterEach
    void stop() {
        process.destroyForcibly();
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.call()) {
            assertThat(System.nanoTime()).isLessThan(deadline);
            Thread.sleep(50);
        }
    }

    private long awaitMoreThan(long functions) throws Exception {
        await(() -> campaign().progress().count(Count.FUNCTIONS) > functions);
        return campaign().progress().count(Count.FUNCTIONS);
    }

    @Test
    void outlivesAWorkerResumesAfterAKillAndSumsUpWhenTerminated() throws Exception {
        start();
        awaitMoreThan(0);
        process.children()
                .filter(child -> child.info().command().orElse("").endsWith("java"))
                .forEach(ProcessHandle::destroyForcibly);
        await(() -> campaign().progress().count(Count.ERRORS) > 0);
        long tested = awaitMoreThan(campaign().progress().count(Count.FUNCTIONS) + 1);
        assertThat(campaign().root().resolve("errors")).isNotEmptyDirectory();

        List<ProcessHandle> started = process.descendants().toList();
        process.destroyForcibly().waitFor();
        await(() -> started.stream().allMatch(handle -> handle.info().command().isEmpty()));

        start();
        awaitMoreThan(tested + 500);
        process.destroy();
        assertThat(process.waitFor()).isIn(0, 1);
        assertThat(Files.readAllLines(folder.resolve("out")).getLast()).startsWith("{\"summary\":");
        assertThat(folder.resolve("err")).content().doesNotContain("Exception");
    }
}
