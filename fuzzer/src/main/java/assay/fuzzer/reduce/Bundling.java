package assay.fuzzer.reduce;

import assay.ir.edit.Lists;
import assay.ir.llvm.IrModule;
import assay.optimizer.Compilation;
import assay.optimizer.Failure;
import assay.reducer.Candidate;
import assay.reducer.Oracle;
import assay.reducer.llvm.Bundle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tests many small candidates in one process: a crash names its function, and the checker takes each by itself. Functions
 * can affect each other, so if there is a judge, a candidate that a bundle points at is then tested alone.
 */
final class Bundling implements Oracle<IrModule> {
    private final Probe<IrModule> probe;
    private final Fault wanted;
    private final @Nullable Probe<IrModule> judge;
    private @Nullable Boolean works;

    Bundling(Probe<IrModule> probe, @Nullable Probe<IrModule> judge, Fault wanted) {
        this.judge = judge;
        this.probe = probe;
        this.wanted = wanted;
    }

    @Override
    public boolean isInteresting(Candidate<IrModule> candidate) {
        return probe.finds(candidate, wanted, judge);
    }

    /** A command may care about names or about the whole module, so two copies of a known case are tried first. */
    @Override
    public int batchSize(IrModule best) {
        int room = Bundle.room(best);
        if (room > 1 && works == null && Bundle.of(List.of(best, best)) instanceof Bundle twice) {
            Fault fault = probe.run(probe.candidate(twice.module()), _ -> true).fault();
            works = fault != null && fault.shows(wanted);
        }
        return Boolean.TRUE.equals(works) ? room : 1;
    }

    @Override
    public int first(List<Candidate<IrModule>> batch) {
        List<Integer> open =
                new ArrayList<>(IntStream.range(0, batch.size()).boxed().toList());
        int most = batch.size();
        while (!open.isEmpty()) {
            Bundle bundle = Bundle.of(Lists.map(
                    open.subList(0, Math.min(most, open.size())),
                    i -> batch.get(i).program()));
            List<Integer> taken =
                    open.subList(0, bundle == null ? 1 : bundle.names().size());
            if (bundle == null) {
                if (isInteresting(batch.get(taken.getFirst()))) {
                    return taken.getFirst();
                }
                taken.clear();
                most = batch.size();
                continue;
            }
            List<String> names = bundle.names();
            switch (probe.compile(probe.candidate(bundle.module()))) {
                case Compilation.Compiled compiled -> {
                    List<String> left = wanted.kind() == Fault.Kind.MISCOMPILE ? names : List.of();
                    while (!left.isEmpty()
                            && probe.judge(bundle.module(), compiled, left::contains) instanceof Fault fault) {
                        int at = names.indexOf(fault.function());
                        if (accepts(fault, batch.get(taken.get(at)))) {
                            return taken.get(at);
                        }
                        left = names.subList(at + 1, names.size());
                    }
                    taken.clear();
                }
                case Compilation.Failed(Failure failure)
                when failure.function() != null && names.contains(failure.function()) -> {
                    int at = names.indexOf(failure.function());
                    if (accepts(Fault.of(failure), batch.get(taken.get(at)))) {
                        return taken.get(at);
                    }
                    // The functions before it got through the same pass.
                    boolean samePass = wanted.pass() != null && wanted.pass().equals(failure.pass());
                    taken.subList(samePass ? 0 : at, at + 1).clear();
                }
                case Compilation.Failed _, Compilation.Rejected _ -> most = Math.max(1, names.size() / 4);
            }
        }
        return -1;
    }

    private boolean accepts(Fault fault, Candidate<IrModule> suspect) {
        return fault.shows(wanted) && (judge == null || judge.find(suspect, wanted) != null);
    }
}
