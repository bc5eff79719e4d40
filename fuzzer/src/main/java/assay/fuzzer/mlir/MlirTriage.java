package assay.fuzzer.mlir;

import assay.fuzzer.reduce.Blame;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Observer;
import assay.fuzzer.reduce.Probe;
import assay.fuzzer.reduce.Shrinking;
import assay.fuzzer.reduce.Subject;
import assay.ir.edit.Lists;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.optimizer.Compilation;
import assay.optimizer.blame.Pipeline;
import assay.optimizer.mlir.MlirOpt;
import assay.reducer.Candidate;
import assay.reducer.Effort;
import assay.reducer.Oracle;
import assay.reducer.mlir.MlirLanguage;
import assay.semantics.check.CheckOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * From a module that goes wrong in {@code mlir-opt} to the pass at fault and a small case.
 *
 * @param baseline the program of another MLIR, which must get each candidate right
 */
public record MlirTriage(
        MlirOpt opt, @Nullable String baseline, CheckOptions options, Effort effort, Observer observer) {
    private static final MlirLanguage LANGUAGE = new MlirLanguage();
    /** A process costs about as much to start as this many operations cost to read and compile. */
    private static final int OPERATIONS = 1500;

    private static final int MODULE_COST = 50;

    public Probe<MlirModule> probe(String passes) {
        Subject<MlirModule> other = baseline == null
                ? null
                : new MlirSubject(new MlirOpt(baseline, passes, opt.toolArguments(), opt.limit()), options);
        return new Probe<>(new MlirSubject(opt.withPasses(passes), options), other, LANGUAGE, opt.limit(), observer);
    }

    /** As few passes as show the fault, and the module as they receive it. */
    public Blame.Found<MlirModule> blame(Blame.Found<MlirModule> failing) {
        Pipeline pipeline = Pipeline.parse(failing.pipeline().replaceFirst("^builtin\\.module\\((.*)\\)$", "$1"));
        Blame.Found<MlirModule> found = pipeline.size() <= 1
                ? null
                : new Blame<>(
                                this::probe,
                                text -> MlirParser.parse(text, "the output of mlir-opt"),
                                failing.fault(),
                                effort)
                        .find(pipeline, failing.program());
        if (found == null) {
            return failing;
        }
        Probe<MlirModule> probe = probe(found.pipeline());
        Candidate<MlirModule> candidate = probe.candidate(found.program());
        if (baseline != null && probe.find(candidate, found.fault()) == null) {
            return failing;
        }
        observer.changedPasses(found.pipeline());
        probe.report(candidate);
        return found;
    }

    public Blame.Found<MlirModule> reduce(Blame.Found<MlirModule> blamed) {
        Probe<MlirModule> probe = probe(blamed.pipeline());
        Oracle<MlirModule> oracle = new Splitting(
                new MlirSubject(opt.withPasses(blamed.pipeline()), options), probe, blamed.fault(), observer);
        Shrinking<MlirModule> shrinking = blamed.fault().kind() == Fault.Kind.HANG
                ? Shrinking.singly(LANGUAGE, probe, blamed.fault(), effort)
                : new Shrinking<>(LANGUAGE, probe, blamed.fault(), effort, (_, _) -> oracle);
        Shrinking.Result<MlirModule> result = shrinking.from(blamed.program());
        return new Blame.Found<>(blamed.pipeline(), result.program(), result.fault());
    }

    /** Many candidates to a process. There an invalid candidate looks like invalid output, so that is confirmed alone. */
    private record Splitting(MlirSubject subject, Probe<MlirModule> probe, Fault wanted, Observer observer)
            implements Oracle<MlirModule> {
        @Override
        public boolean isInteresting(Candidate<MlirModule> candidate) {
            return probe.find(candidate, wanted) != null;
        }

        @Override
        public int batchSize(MlirModule module) {
            return Math.max(1, OPERATIONS / (MODULE_COST + LANGUAGE.size(module)));
        }

        @Override
        public int first(List<Candidate<MlirModule>> batch) {
            if (batch.size() == 1) {
                return Oracle.super.first(batch);
            }
            observer.ran();
            int[] next = {0};
            int[] found = {-1};
            subject.opt().compileAll(Lists.map(batch, Candidate::text), result -> {
                Candidate<MlirModule> candidate = batch.get(next[0]++);
                Fault fault = switch (result) {
                    case Compilation.Failed failed -> Fault.of(failed.failure());
                    case Compilation.Compiled compiled
                    when wanted.kind() == Fault.Kind.MISCOMPILE ->
                        subject.judge(candidate.program(), compiled.text(), _ -> true);
                    default -> null;
                };
                boolean sure = wanted.kind() != Fault.Kind.INVALID && !probe.hasBaseline();
                found[0] =
                        fault != null && fault.shows(wanted) && (sure || isInteresting(candidate)) ? next[0] - 1 : -1;
                return found[0] >= 0;
            });
            return found[0];
        }
    }
}
