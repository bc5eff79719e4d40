package assay.cli.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import assay.corpus.CampaignWriter;
import assay.corpus.Finding;
import assay.corpus.Settings;
import assay.fuzzer.Commands;
import assay.optimizer.process.Limits;
import assay.optimizer.process.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>";
    private static final Path CHROMIUM = Path.of("/usr/bin/chromium");

    @TempDir
    Path folder;

    private Path finding;

    private Path page() throws IOException {
        Settings.Llvm llvm = new Settings.Llvm("22", "22.1.8");
        Settings.Checking checking = new Settings.Checking(100, true, true, "");
        Settings settings = new Settings(
                Settings.FORMAT,
                llvm,
                null,
                MARKUP,
                null,
                List.of(),
                0,
                1,
                1,
                List.of(),
                null,
                checking,
                "new",
                List.of(),
                null);
        try (CampaignWriter writer = CampaignWriter.open(folder.resolve("it's \"a\" $night <b>"), settings)) {
            Finding.Origin origin = new Finding.Origin(llvm, "O2", List.of(), checking);
            String source = "define void @\"" + MARKUP + "\"() {\n  unreachable\n}\n";
            finding = writer.add(
                    new Finding(
                            "miscompile",
                            MARKUP,
                            "dce",
                            null,
                            MARKUP,
                            MARKUP,
                            "cause",
                            List.of(),
                            MARKUP,
                            1,
                            1,
                            1,
                            origin),
                    Map.of(Finding.REDUCED, source, Finding.OPTIMIZED, source.replace("unreachable", "ret void")));
            return Page.write(writer.folder());
        }
    }

    @Test
    void namesStayTextInABrowser() throws IOException {
        Assumptions.assumeTrue(Files.exists(CHROMIUM), "Chromium is not installed");
        List<String> command = List.of(
                CHROMIUM.toString(),
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--no-first-run",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page().toUri().toString());
        assertThat(Processes.run(command, "", Limits.DEFAULT).out())
                .contains("&lt;img src=x", "<del>  unreachable</del>", "<ins>  ret void</ins>", "<polyline")
                .doesNotContain("<img", "<script");
    }

    @Test
    void aShellReadsBackTheFolderOfEachCommand() throws IOException {
        assertThat(page())
                .content()
                .contains(Page.escape("cd " + Commands.quote(finding.toString())))
                .doesNotContain("<img");
        assertThat(Processes.run(
                                List.of("sh", "-c", "cd " + Commands.quote(finding.toString()) + " && pwd"),
                                "",
                                Limits.DEFAULT)
                        .out())
                .isEqualTo(finding + "\n");
    }
}
