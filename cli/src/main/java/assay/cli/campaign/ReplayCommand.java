package assay.cli.campaign;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import assay.cli.CommonOptions;
import assay.cli.ExitStatus;
import assay.cli.Subcommand;
import assay.corpus.CampaignFolder;
import assay.corpus.Finding;
import assay.fuzzer.Threads;
import assay.fuzzer.campaign.Replay;
import assay.fuzzer.validate.Answer;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code assay replay}. */
@Command(
        name = "replay",
        description = "Tells which findings an LLVM still has: by default, the one that they were found in.",
        footer = {
            "%nExamples:",
            "  assay replay night/findings/instcombine-3fa2c1",
            "  assay replay night --llvm 22    which does the newer release fix?",
            "  assay replay night --llvm 16    which are regressions since the older one?",
            "%nExit status: 0 none is present, 1 some are, 2 an error."
        })
public final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A finding's folder, or a campaign's.")
    private Path root = Path.of("");

    @Mixin
    private CommonOptions common = new CommonOptions();

    private final Map<String, Toolchain> toolchains = new HashMap<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Map<Path, Finding> findings = findings();
        Map<Path, Future<Answer>> answers = new HashMap<>();
        Map<String, Integer> states = new TreeMap<>();
        ExecutorService pool = Executors.newFixedThreadPool(common.jobs(), Threads.DEEP);
        try {
            findings.forEach((folder, finding) -> {
                Toolchain toolchain = toolchain(finding);
                answers.put(folder, pool.submit(() -> Replay.of(folder, finding, toolchain, common.timeout())));
            });
            for (Map.Entry<Path, Finding> entry : findings.entrySet()) {
                states.merge(
                        show(
                                entry.getKey(),
                                entry.getValue(),
                                requireNonNull(answers.get(entry.getKey())).get()),
                        1,
                        Integer::sum);
            }
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException io
                    ? new UncheckedIOException(io)
                    : failed.getCause() instanceof RuntimeException known ? known : new IllegalStateException(failed);
        } finally {
            pool.shutdownNow();
        }
        if (!common.json() && findings.size() != 1) {
            out().println(findings.size() + " findings"
                    + states.entrySet().stream()
                            .map(state -> ", " + state.getValue() + " " + state.getKey())
                            .collect(joining()));
        }
        return states.containsKey("present") ? ExitStatus.FOUND : ExitStatus.FINE;
    }

    private Map<Path, Finding> findings() throws IOException {
        if (CampaignFolder.isFinding(root)) {
            return Map.of(root, CampaignFolder.finding(root));
        }
        CampaignFolder campaign = new CampaignFolder(root);
        campaign.settings();
        return campaign.findings();
    }

    private Toolchain toolchain(Finding finding) {
        return common.llvm().isGiven()
                ? (finding.isMlir() ? common.llvm().forMlir() : common.llvm()).toolchain()
                : toolchains.computeIfAbsent(finding.origin().llvm().spec(), spec -> {
                    Toolchain toolchain = Toolchains.find(spec);
                    err().println("Using " + toolchain.describe());
                    return toolchain;
                });
    }

    /** Prints the finding's state, and returns it. */
    private String show(Path folder, Finding finding, Answer answer) {
        boolean older = Arrays.compare(
                        numbers(toolchain(finding).version()),
                        numbers(finding.origin().llvm().version()))
                < 0;
        String state = switch (answer.status()) {
            case REFUTED, INVALID, HANG, CRASH -> "present";
            case PROVED, BOUNDED -> older ? "regression" : "fixed";
            case UNKNOWN, UNSUPPORTED -> "undecided";
        };
        if (common.json()) {
            JsonObject line = new JsonObject();
            line.addProperty(
                    "finding",
                    folder.equals(root)
                            ? root.toString()
                            : root.relativize(folder).toString());
            line.addProperty("kind", finding.kind());
            line.addProperty("pass", finding.pass());
            line.addProperty("known", finding.known());
            line.addProperty("state", state);
            line.addProperty("verdict", answer.status().word());
            line.addProperty("reason", answer.reason());
            out().println(line);
        } else {
            String note = state.equals("undecided")
                    ? " (" + answer.reason() + ")"
                    : finding.known() == null ? "" : " (known: " + finding.known() + ")";
            out().printf("%-10s  %s  %s%s%n", state, folder.getFileName(), finding.title(), note);
        }
        return state;
    }

    private static int[] numbers(String version) {
        return Stream.of(version.split("\\D+")).mapToInt(Integer::parseInt).toArray();
    }
}
