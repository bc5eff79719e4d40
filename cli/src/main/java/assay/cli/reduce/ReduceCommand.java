package assay.cli.reduce;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import assay.cli.CommonOptions;
import assay.cli.ExitStatus;
import assay.cli.Inputs;
import assay.cli.SemanticsOptions;
import assay.cli.Subcommand;
import assay.cli.UsageException;
import assay.fuzzer.Commands;
import assay.fuzzer.reduce.Case;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Shrinking;
import assay.fuzzer.reduce.Step;
import assay.fuzzer.reduce.Triage;
import assay.fuzzer.reduce.Trial;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrModule;
import assay.optimizer.Pipelines;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import assay.reducer.Effort;
import assay.reducer.llvm.LlvmLanguage;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** How the result fails, and under which pipeline if Assay runs one. */
    private record Ending(Fault fault, @Nullable String passes) {}

    @Override
    public Integer call() throws IOException {
        goal.check();
        if (goal.isExternal() && !common.toolArguments().isEmpty()) {
            throw new UsageException("--tool-arg goes with --passes or --target");
        }
        Effort effort = Shrinking.effort(common.jobs(), time);
        ResultFile file = ResultFile.of(output, goal.input, ".ll", out());
        IrModule module = Intrinsics.declareMissing(Inputs.module(goal.input, common.llvm()));
        Progress progress = new Progress(file, err(), "instructions", module.instructionCount());
        Ending ending;
        try {
            ending = goal.isExternal() ? external(module, effort, progress) : compiled(module, effort, progress);
        } finally {
            progress.clear();
        }
        file.finish();
        report(ending, file, progress);
        return ExitStatus.FINE;
    }

    private Ending external(IrModule module, Effort effort, Progress progress) {
        External<IrModule> external = new External<>(goal, "input.ll", new LlvmLanguage(null), progress);
        Fault fault = external.reduce(module, hangLimit(module.instructionCount()), (probe, wanted) -> {
            LlvmLanguage language = new LlvmLanguage(wanted.function());
            // A script may look at anything in the file, so it is given one candidate at a time.
            return goal.script == null
                    ? Shrinking.bundled(language, probe, wanted, effort)
                    : Shrinking.singly(language, probe, wanted, effort);
        });
        return new Ending(fault, null);
    }

    /** Without a checker to limit, --timeout is taken to limit the command. */
    private Duration hangLimit(int size) {
        return goal.hangAfter == null && goal.isExternal()
                ? common.timeoutOr(goal.hangLimit(size))
                : goal.hangLimit(size);
    }

    private Ending compiled(IrModule module, Effort effort, Progress progress) throws IOException {
        Toolchain toolchain = common.toolchain();
        Step step = goal.passes != null ? new Step.Passes(goal.passes) : new Step.Target(requireNonNull(goal.target));
        Trial trial = new Trial(
                toolchain,
                step,
                common.toolArguments(),
                semantics.check(common.timeout(), toolchain),
                goal.baseline == null ? null : Toolchains.find(goal.baseline),
                goal.hangLimit(module.instructionCount()));
        progress.headWith(passes -> runLine(trial, passes), requireNonNullElse(goal.passes, ""));
        Fault fault = Reproduction.ofInput(goal, Triage.probe(trial, progress), module, progress)
                .fault();
        Case reduced = Triage.reduce(new Case(trial, module, fault), effort, progress);
        Reproduction.isFlakyResult(
                Triage.probe(reduced.trial(), progress), reduced.module(), reduced.fault(), progress);
        return new Ending(
                reduced.fault(), reduced.trial().step() instanceof Step.Passes passes ? passes.pipeline() : null);
    }

    /** The result may need other passes than the input did, so it says which, as LLVM's tests do. */
    private static String runLine(Trial trial, String passes) {
        List<String> words = trial.step() instanceof Step.Target target
                ? List.of("llc", "-mtriple=" + target.triple())
                : Lists.concat(
                        List.of("opt", "-S"),
                        Pipelines.arguments(passes, trial.toolchain().major()));
        Stream<String> quoted = Lists.concat(words, trial.toolArguments()).stream()
                .map(word -> Commands.quote(word).replaceAll("\\R", " "));
        return quoted.collect(Collectors.joining(" ", "; RUN: ", " < %s\n"));
    }

    private void report(Ending ending, ResultFile file, Progress progress) {
        PrintWriter to = file.isStandardOutput() ? err() : out();
        if (!common.json()) {
            to.println(goal.describe(ending.fault) + (ending.passes == null ? "" : ", with --passes " + ending.passes));
            to.println(progress.describe() + ": " + file.path());
            return;
        }
        JsonObject json = new JsonObject();
        json.addProperty("file", Inputs.name(goal.input));
        json.addProperty("output", file.path().toString());
        json.addProperty(
                "kind", goal.script == null ? ending.fault.kind().name().toLowerCase(Locale.ROOT) : "script");
        json.addProperty("reason", ending.fault.description());
        json.addProperty("passes", ending.passes);
        progress.json().asMap().forEach(json::add);
        to.println(json);
    }
}
