package assay.cli.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import assay.cli.Cli;
import assay.corpus.CampaignFolder;
import assay.optimizer.Installed;
import assay.optimizer.StandIn;
import assay.optimizer.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One short campaign against an {@code opt} with three planted bugs, and what the other commands make of it. */
class FuzzCommandTest {
    private static final String PLANTED = """
            case $in in *'= call i8 @llvm.bitreverse.i8('*) kill -SEGV $$ ;; *'= urem i16 '*) exec sleep 100 ;; esac
            out=$(real "$@") && printf '%s\\n' "$out" | sed 's/= ashr /= lshr /'
            """;

    @TempDir
    static Path folder;

    private static Path campaign;
    private static Toolchain planted;
    private static final List<String> KINDS = new ArrayList<>();
    private static final List<Long> FUNCTIONS = new ArrayList<>();

    private static Cli fuzz(Object... more) {
        Stream<Object> usual = Stream.of(
                "fuzz",
                "--json",
                "--solver",
                "none",
                "--llvm",
                planted.spec(),
                "--passes",
                "dce",
                "--use",
                "integer",
                "--out",
                campaign);
        return Cli.run(Stream.concat(usual, Stream.of(more)).toArray());
    }

    /** Resumes until all three are found, however slow the machine. */
    @BeforeAll
    static void runCampaign() throws IOException {
        planted = StandIn.opt(folder.resolve("llvm"), Installed.llvm("22"), PLANTED);
        campaign = folder.resolve("it's a \"night\"");
        for (int run = 0; run < 6 && (run < 2 || KINDS.size() < 3); run++) {
            Cli result = fuzz("--time", KINDS.size() < 3 ? 12 << run : 1);
            KINDS.addAll(result.field("kind"));
            FUNCTIONS.add(result.json()
                    .getLast()
                    .getAsJsonObject("summary")
                    .get("functions")
                    .getAsLong());
            assertThat(result.status()).isEqualTo(KINDS.isEmpty() ? 0 : 1);
        }
    }

    @Test
    void eachBugIsOneReducedFinding() throws IOException {
        assertThat(KINDS).containsExactlyInAnyOrder("miscompile", "crash", "hang");
        assertThat(FUNCTIONS).isSorted();
        new CampaignFolder(campaign).findings().forEach((path, finding) -> {
            assertThat(finding.instructions()).isLessThanOrEqualTo(3);
            assertThat(path.resolve("original.ll")).isNotEmptyFile();
            assertThat(path.resolve("report.md")).content().contains("opt -S -passes=dce reduced.ll", "; RUN: opt");
        });
    }

    @Test
    void thePairOfAMiscompileIsRefuted() throws IOException {
        Path first = new CampaignFolder(campaign).findings().keySet().iterator().next();
        assertThat(Cli.run("verify", first.resolve("pair.srctgt.ll")).status()).isEqualTo(1);
    }

    @Test
    void replayTellsWhatIsFixed() {
        assertThat(Cli.run("replay", "--json", campaign).field("state"))
                .containsExactly("present", "present", "present");
        Cli fixed = Cli.run("replay", "--json", campaign, "--llvm", "22");
        assertThat(fixed.field("state")).containsExactly("fixed", "fixed", "fixed");
        assertThat(fixed.status()).isZero();
    }

    @Test
    void mergingKeepsEachCause() {
        assertThat(Cli.run("merge", folder.resolve("all"), campaign).out()).startsWith("3 findings");
    }

    @Test
    void refusesWhatWouldSpoilACampaign() {
        fuzz("--time", "1s", "--seed", 5).refuses("--seed is 0, not 5");
        fuzz("--shard", "3/2").refuses("--shard");
        Cli.run("fuzz", "--time", "1s", "--out", folder).refuses("left alone");
        Cli.run("fuzz", "--passes", "no-such", "--out", folder.resolve("unused"))
                .refuses("no-such");
        assertThat(folder.resolve("unused")).doesNotExist();
        Cli.run("replay", folder).refuses("not a campaign");
    }
}
