package assay.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CampaignWriterTest {
    private static final Settings.Llvm LLVM = new Settings.Llvm("22", "22.1.8");
    private static final Settings.Checking CHECKING = new Settings.Checking(100, true, true, "");

    @TempDir
    Path root;

    private static Settings settings(long seed) {
        return new Settings(
                Settings.FORMAT,
                LLVM,
                null,
                "O2",
                null,
                List.of(),
                seed,
                1,
                1,
                List.of(),
                null,
                CHECKING,
                "new",
                List.of(),
                null);
    }

    private static Finding finding(String cause, int instructions, long hits) {
        Finding.Origin origin = new Finding.Origin(LLVM, "O2", List.of(), CHECKING);
        return new Finding(
                "crash", "../gvn", "gvn", null, null, "title", cause, List.of(), "", instructions, hits, 5, origin);
    }

    @Test
    void resumesWhatItSaved() throws IOException {
        Progress progress = new Progress(7, Map.of(6L, 12), Map.of("functions", 1200L), List.of(), List.of());
        try (CampaignWriter writer = CampaignWriter.open(root, settings(1))) {
            writer.save(progress);
            Path folder = writer.add(finding("a", 3, 1), Map.of(Finding.REDUCED, "text"));
            assertThat(folder.getParent()).isEqualTo(root.resolve("findings"));
            assertThat(folder.resolve("finding.json")).content().contains("\"known\": null");
        }
        try (CampaignWriter writer = CampaignWriter.open(root, settings(1))) {
            assertThat(writer.folder().progress()).isEqualTo(progress);
            assertThat(writer.folder().findings().values()).containsExactly(finding("a", 3, 1));
        }
    }

    @Test
    void refusesASecondWriterAndOtherSettings() throws IOException {
        try (CampaignWriter _ = CampaignWriter.open(root, settings(1))) {
            assertThatThrownBy(() -> CampaignWriter.open(root, settings(1))).hasMessageContaining("another Assay");
        }
        assertThatThrownBy(() -> CampaignWriter.open(root, settings(2))).hasMessageContaining("--seed is 1, not 2");
        assertThat(new CampaignFolder(root).settings()).isEqualTo(settings(1));
    }

    @Test
    void leavesAForeignFolderAlone() throws IOException {
        Path notes = Files.writeString(root.resolve("notes.txt"), "mine");
        assertThatThrownBy(() -> CampaignWriter.open(root, settings(1))).hasMessageContaining("holds other files");
        assertThat(root.toFile().listFiles()).containsExactly(notes.toFile());
    }

    @Test
    void refusesLaterFormatsAndDamagedFiles() throws IOException {
        Files.writeString(root.resolve("campaign.json"), "{\"format\": 2, \"llvm\": 5}");
        assertThatThrownBy(() -> CampaignWriter.open(root, settings(1))).hasMessageContaining("newer Assay");
        Files.writeString(root.resolve("campaign.json"), "{\"name\": \"spring sale\"}");
        assertThatThrownBy(() -> CampaignWriter.open(root, settings(1)))
                .hasMessageContaining("campaign.json: cannot be read");
        assertThat(root.resolve("campaign.json")).content().contains("spring sale");
    }

    @Test
    void mergeKeepsTheSmallestOfEachCauseAndAddsUpHits() throws IOException {
        try (CampaignWriter left = CampaignWriter.open(root.resolve("a"), settings(1));
                CampaignWriter right = CampaignWriter.open(root.resolve("b"), settings(2))) {
            left.add(finding("both", 9, 2), Map.of(Finding.REDUCED, "large"));
            right.add(finding("both", 2, 5), Map.of(Finding.REDUCED, "small"));
            right.add(finding("one", 4, 1), Map.of());
        }
        Merger.merge(root.resolve("all"), List.of(root.resolve("a"), root.resolve("b"), root.resolve("a/.")));
        Map<Path, Finding> merged = new CampaignFolder(root.resolve("all")).findings();
        assertThat(merged.values()).containsExactly(finding("both", 2, 7), finding("one", 4, 1));
        assertThat(merged.keySet().iterator().next().resolve(Finding.REDUCED)).hasContent("small");
        assertThatThrownBy(() -> Merger.merge(root.resolve("a"), List.of(root.resolve("b"))))
                .hasMessageContaining("left alone");
    }
}
