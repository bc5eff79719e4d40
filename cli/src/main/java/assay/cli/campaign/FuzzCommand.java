package assay.cli.campaign;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import assay.cli.CommonOptions;
import assay.cli.GeneratorOptions;
import assay.cli.Inputs;
import assay.cli.MlirInputs;
import assay.cli.SemanticsOptions;
import assay.cli.Subcommand;
import assay.cli.UsageException;
import assay.corpus.CampaignFolder;
import assay.corpus.CampaignWriter;
import assay.corpus.Finding;
import assay.corpus.Json;
import assay.corpus.KnownClass;
import assay.corpus.Settings;
import assay.fuzzer.backend.Backend;
import assay.fuzzer.campaign.Campaign;
import assay.fuzzer.worker.Seeds;
import assay.fuzzer.worker.SolverUse;
import assay.optimizer.Compiler;
import assay.optimizer.batch.Batch;
import assay.optimizer.mlir.MlirOpt;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import assay.semantics.check.CheckOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code assay fuzz}. */
@Command(
        name = "fuzz",
        description =
                "Compiles random functions with the real opt, checks each, and reduces and stores what goes wrong.",
        footer = {
            "%nExamples:",
            "  assay fuzz --time 1m",
            "  assay fuzz --time 8h --llvm ~/llvm/build --out night",
            "  assay fuzz --target aarch64,riscv64 --llvm 22",
            "  assay fuzz --lang mlir --passes canonicalize",
            "  assay fuzz --passes instcombine --llvm 19 --use integer",
            "%nThe same command resumes a campaign. Ctrl-C stops it with a summary.",
            "Exit status: 0 no findings, 1 findings, 2 an error."
        })
public final class FuzzCommand extends Subcommand {
    private static final Duration TIMEOUT = Duration.ofMillis(100);
    private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    @Option(
            names = "--time",
            paramLabel = "TIME",
            description = "How long to run, such as 90s, 10m or 8h. Default: until stopped.")
    private Duration time = Duration.ofDays(365);

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The campaign's folder. Default: one under assay-out, named after the options.")
    private @Nullable Path out;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed tests the same functions. Default: 0.")
    private long seed;

    @Option(
            names = {"--passes", "-passes"},
            paramLabel = "P",
            description =
                    "The pipeline, as opt -passes takes it. Default: O2, other levels, single passes and short runs of them in turn.")
    private @Nullable String passes;

    @Option(
            names = "--target",
            paramLabel = "TRIPLE",
            description = "Fuzz llc for this target, or for several with commas between them.")
    private @Nullable String target;

    @Option(
            names = "--corpus",
            paramLabel = "DIR",
            description = "Mutate the .ll files here, under the passes of their RUN lines, and generate none.")
    private @Nullable Path corpus;

    @Option(
            names = "--shard",
            paramLabel = "K/N",
            description = "Test the Kth of N parts that do not overlap; K is from 1 to N.")
    private String shard = "1/1";

    @Option(names = "--baseline", paramLabel = "N|PATH", description = "Report only what this LLVM does not get wrong.")
    private @Nullable String baseline;

    @Option(
            names = "--solver",
            paramLabel = "WHEN",
            description =
                    "Which functions get the solver after their concrete tests: all, new (those with a rewrite not seen before) or none. Default: new.")
    private SolverUse solver = SolverUse.NEW;

    @Option(names = "--known", paramLabel = "FILE", description = "More known classes of bug, as JSON. Repeatable.")
    private List<Path> knownFiles = new ArrayList<>();

    @Mixin
    private GeneratorOptions generator = new GeneratorOptions();

    @Mixin
    private SemanticsOptions semantics = new SemanticsOptions();

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        int jobs = common.jobs();
        if (generator.isMlir()) {
            common.llvm().forMlir();
        }
        Settings settings = settings();
        List<KnownClass> known = KnownClass.with(knownFiles);
        requireUsable();
        if (corpus != null && Seeds.files(corpus).isEmpty()) {
            throw new UsageException(corpus + ": there is no .ll file to mutate");
        }
        String name =
                (generator.isMlir() ? "mlir" : "llvm") + common.toolchain().major() + "-"
                        + Finding.slug(requireNonNullElse(
                                passes, requireNonNullElse(target, corpus == null ? "mixed" : "corpus")))
                        + "-"
                        + Json.digest(settings.identity().toString());
        Path root = requireNonNullElse(out, Path.of("assay-out", name));
        boolean resumed = new CampaignFolder(root).exists();
        try (CampaignWriter writer = CampaignWriter.open(root, settings)) {
            err().println((resumed ? "Resuming the campaign in " : "Starting a campaign in ") + root);
            Campaign campaign = new Campaign(writer, settings, common.toolchain(), known);
            FuzzReport report = new FuzzReport(out(), err(), writer.folder(), common.json());
            try (Interruption interruption = new Interruption(campaign::stop)) {
                return interruption.exitWith(report.finish(campaign.run(time, jobs, report)));
            } catch (IOException | UncheckedIOException problem) {
                String why = Inputs.describe(
                        problem instanceof IOException io ? io : (IOException) requireNonNull(problem.getCause()));
                throw new UsageException("the campaign in " + root + " had to stop: " + why
                        + "; its findings are intact, and the same command resumes it");
            }
        }
    }

    private void requireUsable() {
        if (generator.isMlir()) {
            if (target != null || corpus != null) {
                throw new UsageException("--target and --corpus are for LLVM IR");
            }
            MlirInputs.opt(common.llvm(), common.toolArguments(), Duration.ofMinutes(1))
                    .withPasses(requireNonNullElse(passes, ""))
                    .requireUsable();
            return;
        }
        if (target == null) {
            Batch.requireUsable(
                    Compiler.opt(common.toolchain(), requireNonNullElse(passes, "O2"), common.toolArguments()));
            return;
        }
        if (passes != null) {
            throw new UsageException("--target fuzzes llc, so it cannot go with --passes");
        }
        for (String triple : target.split(",", -1)) {
            Batch.requireUsable(Compiler.llc(common.toolchain(), triple, common.toolArguments()));
            if (new Backend(common.toolchain(), triple, common.toolArguments(), Duration.ZERO).obstacle()
                    instanceof String obstacle) {
                err().println("Only crashes and hangs will be found: " + obstacle);
            }
        }
    }

    private Settings settings() throws IOException {
        Matcher parts = SHARD.matcher(shard);
        int part = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
        if (part < 1 || part > Integer.parseInt(parts.group(2))) {
            throw new UsageException("--shard must be K/N with K from 1 to N, such as 2/8");
        }
        CheckOptions check = semantics.check(common.timeoutOr(TIMEOUT), common.toolchain());
        return new Settings(
                Settings.FORMAT,
                llvm(common.toolchain()),
                baseline == null ? null : llvm(generator.isMlir() ? MlirOpt.find(baseline) : Toolchains.find(baseline)),
                passes,
                target,
                common.toolArguments(),
                seed,
                part,
                Integer.parseInt(parts.group(2)),
                generator.topics(),
                corpus == null ? null : corpus.toRealPath().toString(),
                new Settings.Checking(
                        check.timeout().toMillis(), check.undefInputs(), check.poisonInputs(), semantics.spacesText()),
                solver.name().toLowerCase(Locale.ROOT),
                List.of(),
                generator.isMlir() ? Settings.MLIR : null);
    }

    private static Settings.Llvm llvm(Toolchain toolchain) {
        return new Settings.Llvm(toolchain.spec(), toolchain.version());
    }
}
