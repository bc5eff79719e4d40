package assay.cli.reduce;

import assay.cli.CommonOptions;
import assay.cli.ExitStatus;
import assay.cli.Inputs;
import assay.cli.MlirInputs;
import assay.cli.SemanticsOptions;
import assay.cli.Subcommand;
import assay.cli.UsageException;
import assay.fuzzer.Commands;
import assay.fuzzer.reduce.Shrinking;
import assay.ir.mlir.MlirModule;
import assay.optimizer.mlir.MlirOpt;
import assay.reducer.Effort;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code assay reduce}. */
@Command(
        name = "reduce",
        description = "Shrink a module while it still crashes, hangs or is miscompiled in the same way.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  assay reduce crash.ll -- llc -mtriple=x86_64 {}",
            "  assay reduce wrong.ll --passes O2 --llvm 19 --baseline 22",
            "  assay reduce bad.mlir --passes remove-dead-values",
            "  assay reduce big.bc -o small.ll --test ./interesting.sh"
        })
public final class ReduceCommand extends Subcommand {

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Where the best result so far is kept. Default: FILE's name with .reduced.ll, here.")
    private @Nullable Path output;

    @Option(names = "--time", paramLabel = "TIME", description = "Settle for the best result after this long.")
    private Duration time = Duration.ofDays(365);

    @Mixin
    private Goal goal = new Goal();

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Mixin
    private SemanticsOptions semantics = new SemanticsOptions();

    @Override
    public Integer call() throws IOException {
        goal.check();
        if (goal.isExternal() && !common.toolArguments().isEmpty()) {
            throw new UsageException("--tool-arg goes with --passes or --target");
        }
        Effort effort = Shrinking.effort(common.jobs(), time);
        boolean isMlir = MlirInputs.isMlir(goal.input);
        ResultFile file = ResultFile.of(output, goal.input, isMlir ? ".mlir" : ".ll", out());
        Progress progress = new Progress(file, err(), isMlir ? "operations" : "instructions");
        Runtime.getRuntime().addShutdownHook(new Thread(progress::interrupted));
        Ending ending;
        try {
            ending = isMlir ? mlir(effort, progress) : llvm(effort, progress);
        } finally {

            progress.close();
        }
        if (progress.isEmpty()) {
            progress.say("warning: it fails even with no code left, so the test may not be looking at the right thing");
        }
        file.finish();
        report(ending, file, progress);
        return ExitStatus.FINE;
    }

    private Ending llvm(Effort effort, Progress progress) throws IOException {
        byte[] source = Inputs.text(goal.input, common.llvm());
        LlvmReduction reduction = new LlvmReduction(goal, common, effort, progress);
        return goal.isExternal()
                ? reduction.external(source)
                : reduction.compiled(source, semantics.check(common.timeout(), common.toolchain()));
    }

    private Ending mlir(Effort effort, Progress progress) throws IOException {
        MlirOpt opt = MlirReduction.reader(goal, common);
        MlirModule module = MlirInputs.module(goal.input, opt);
        MlirReduction reduction = new MlirReduction(goal, opt, effort, progress);
        return goal.isExternal()
                ? reduction.external(module)
                : reduction.compiled(module, semantics.check(common.timeout(), null));
    }

    private void report(Ending ending, ResultFile file, Progress progress) {
        PrintWriter to = file.isStandardOutput() ? err() : out();
        if (!common.json()) {
            to.println(goal.describe(ending.fault()));
            if (ending.passes() != null) {
                to.println("with --passes " + Commands.quote(ending.passes()));
            }
            to.println(progress.describe() + ": " + file.path());
            return;
        }
        JsonObject json = new JsonObject();
        json.addProperty("file", Inputs.name(goal.input));
        json.addProperty("output", file.path().toString());
        json.addProperty(
                "kind", goal.script == null ? ending.fault().kind().name().toLowerCase(Locale.ROOT) : "script");
        json.addProperty("reason", ending.fault().description());
        json.addProperty("passes", ending.passes());
        progress.json().asMap().forEach(json::add);
        to.println(json);
    }
}
