package assay.cli.reduce;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import assay.cli.CommonOptions;
import assay.cli.Inputs;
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
import assay.ir.text.Parser;
import assay.optimizer.Pipelines;
import assay.optimizer.batch.Batch;
import assay.optimizer.toolchain.Toolchains;
import assay.reducer.Effort;
import assay.reducer.Language;
import assay.reducer.llvm.LlvmLanguage;
import assay.semantics.check.CheckOptions;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reduces LLVM IR. */
record LlvmReduction(Goal goal, CommonOptions common, Effort effort, Progress progress) {
    private static final String FILE_NAME = "input.ll";

    Ending external(byte[] source) {
        try (HeadStart start = new HeadStart(source, goal.subject(FILE_NAME), size -> goal.hangLimit(size, common))) {
            IrModule module = parse(source);
            Duration hangLimit = goal.hangLimit(module.instructionCount(), common);
            return external(module, hangLimit, start.await(hangLimit));
        }
    }

    private Ending external(IrModule module, Duration hangLimit, HeadStart.@Nullable Run first) {
        Language<IrModule> printed = new LlvmLanguage(null);
        External<IrModule> external = new External<>(
                goal, FILE_NAME, first == null ? printed : new Verbatim<>(printed, module, first.text()), progress);
        Fault fault = external.reduce(module, hangLimit, first, (probe, wanted) -> {
            LlvmLanguage language = new LlvmLanguage(wanted.function());
            // A script may look at anything in the file, so it is given one candidate at a time.
            return goal.script == null
                    ? Shrinking.bundled(language, probe, wanted, effort)
                    : Shrinking.singly(language, probe, wanted, effort);
        });
        return new Ending(fault, null);
    }

    Ending compiled(byte[] source, CheckOptions options) {
        IrModule module = parse(source);
        Step step = goal.passes != null ? new Step.Passes(goal.passes) : new Step.Target(requireNonNull(goal.target));
        Trial trial = new Trial(
                common.toolchain(),
                step,
                common.toolArguments(),
                options,
                goal.baseline == null ? null : Toolchains.find(goal.baseline),
                goal.hangLimit(module.instructionCount(), common));
        Batch.requireUsable(trial.compiler());
        progress.headWith(passes -> runLine(trial, passes), requireNonNullElse(goal.passes, ""));
        Fault fault = Reproduction.ofInput(goal, Triage.probe(trial, progress), module, progress)
                .fault();
        Case reduced = Triage.reduce(new Case(trial, module, fault), effort, progress);
        if (fault.failure() != null) {
            Reproduction.isFlakyResult(
                    Triage.probe(reduced.trial(), progress), reduced.module(), reduced.fault(), progress);
        }
        return new Ending(
                reduced.fault(), reduced.trial().step() instanceof Step.Passes passes ? passes.pipeline() : null);
    }

    private IrModule parse(byte[] source) {
        return Intrinsics.declareMissing(Parser.parse(source, Inputs.name(goal.input)));
    }

    /** The result may need other passes than the input did, so it says which, as LLVM's tests do. */
    private static String runLine(Trial trial, String passes) {
        List<String> words = trial.step() instanceof Step.Target target
                ? List.of("llc", "-mtriple=" + target.triple())
                : Lists.concat(
                        List.of("opt", "-S"),
                        Pipelines.arguments(passes, trial.toolchain().major()));
        return "; RUN: " + Commands.line(Lists.concat(words, trial.toolArguments())) + " < %s\n";
    }
}
