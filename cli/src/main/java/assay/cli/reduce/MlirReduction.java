package assay.cli.reduce;

import assay.cli.CommonOptions;
import assay.cli.MlirInputs;
import assay.cli.UsageException;
import assay.fuzzer.Commands;
import assay.fuzzer.mlir.MlirTriage;
import assay.fuzzer.reduce.Blame;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Probe;
import assay.fuzzer.reduce.Shrinking;
import assay.ir.edit.Lists;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.optimizer.mlir.MlirOpt;
import assay.reducer.Candidate;
import assay.reducer.Effort;
import assay.reducer.mlir.MlirLanguage;
import assay.semantics.check.CheckOptions;
import java.time.Duration;
import java.util.List;

/** Reduces a {@code .mlir} file. Candidates are in the generic form, and the result is put back into custom syntax. */
record MlirReduction(Goal goal, MlirOpt opt, Effort effort, Progress progress) {
    private static final MlirLanguage LANGUAGE = new MlirLanguage();

    /** A downstream dialect's syntax is known only to the tool that has it, which a command mostly is. */
    static MlirOpt reader(Goal goal, CommonOptions common) {
        Duration limit = goal.hangLimit(0, common);
        return !goal.command.isEmpty()
                        && !common.llvm().isGiven()
                        && goal.command.getFirst().matches(".*-opt(-\\d+)?")
                ? new MlirOpt(goal.command.getFirst(), "", List.of(), limit)
                : MlirInputs.opt(common.llvm(), common.toolArguments(), limit);
    }

    Ending external(MlirModule module) {
        External<MlirModule> external = new External<>(goal, "input.mlir", LANGUAGE, progress);
        Fault fault = external.reduce(
                module, opt.limit(), null, (probe, wanted) -> Shrinking.singly(LANGUAGE, probe, wanted, effort));
        restoreSyntax(external.probe(opt.limit()), fault);
        return new Ending(fault, null);
    }

    Ending compiled(MlirModule module, CheckOptions options) {
        if (goal.passes == null) {
            throw new UsageException("--target is for LLVM IR");
        }
        opt.withPasses(goal.passes).requireUsable();
        MlirTriage triage = new MlirTriage(
                opt, goal.baseline == null ? null : MlirOpt.find(goal.baseline).spec(), options, effort, progress);
        progress.headWith(
                passes -> "// RUN: "
                        + Commands.line(Lists.concat(
                                Lists.concat(List.of("mlir-opt"), MlirOpt.arguments(passes)), opt.toolArguments()))
                        + " %s\n",
                goal.passes);
        Fault fault = Reproduction.ofInput(goal, triage.probe(goal.passes), module, progress)
                .fault();
        Blame.Found<MlirModule> reduced = triage.reduce(triage.blame(new Blame.Found<>(goal.passes, module, fault)));
        restoreSyntax(triage.probe(reduced.pipeline()), reduced.fault());
        return new Ending(reduced.fault(), reduced.pipeline());
    }

    private void restoreSyntax(Probe<MlirModule> probe, Fault fault) {
        Candidate<MlirModule> custom =
                new Candidate<>(MlirParser.parse(progress.best(), "the result"), opt.custom(progress.best()));
        if (fault.kind() == Fault.Kind.HANG || probe.find(custom, fault) != null) {
            probe.report(custom);
        }
    }
}
