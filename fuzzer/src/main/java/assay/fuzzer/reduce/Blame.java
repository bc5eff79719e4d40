package assay.fuzzer.reduce;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Lists;
import assay.optimizer.Compilation;
import assay.optimizer.blame.Pipeline;
import assay.reducer.Effort;
import assay.reducer.Language;
import assay.reducer.Reducer;
import assay.reducer.Reduction;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Narrows a pipeline to the pass at fault, with the program as that pass receives it. */
public final class Blame<P> {
    private final Function<String, Probe<P>> probes;
    private final Function<String, @Nullable P> reader;
    private final Fault wanted;
    private final Effort effort;

    /** A program that has the fault under a pipeline. */
    public record Found<P>(String pipeline, P program, Fault fault) {}

    /**
     * Prepares a search for one fault.
     *
     * @param probes gives the probe for a pipeline
     * @param reader reads the compiler's output; null if it cannot
     */
    public Blame(Function<String, Probe<P>> probes, Function<String, @Nullable P> reader, Fault wanted, Effort effort) {
        this.probes = probes;
        this.reader = reader;
        this.wanted = wanted;
        this.effort = effort;
    }

    /** Null if no part of the pipeline, as it is spelled out, shows the fault. */
    public @Nullable Found<P> find(Pipeline pipeline, P program) {
        int good = 0;
        int bad = pipeline.size();
        while (bad - good > 1) {
            int middle = (good + bad) / 2;
            if (attempt(pipeline.slice(0, middle).text(), program) == null) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        // A fault may need an analysis that an earlier pass left behind, so ever more of those are taken along.
        for (int length = 1; ; length *= 2) {
            int from = Math.max(0, bad - length);
            P before = from == 0 ? program : after(pipeline.slice(0, from), program);
            if (before != null && attempt(pipeline.slice(from, bad).text(), before) instanceof Found<P> found) {
                return simplify(pipeline.slice(from, bad), found);
            }
            if (from == 0) {
                return null;
            }
        }
    }

    private @Nullable Found<P> simplify(Pipeline pipeline, Found<P> found) {
        Pipeline fewest = Reducer.reduce(
                pipeline, new Passes(), candidate -> attempt(candidate.text(), found.program) != null, effort, _ -> {});
        for (String spelling : fewest.shorterSpellings()) {
            if (attempt(spelling, found.program) instanceof Found<P> shorter) {
                return shorter;
            }
        }
        return fewest.equals(pipeline) ? found : attempt(fewest.text(), found.program);
    }

    private @Nullable Found<P> attempt(String pipeline, P program) {
        Probe<P> probe = probes.apply(pipeline);
        Fault fault = probe.run(probe.candidate(program), _ -> wanted.kind() == Fault.Kind.MISCOMPILE)
                .fault();
        // Later passes may turn one kind of wrong code into another, and may do anything with invalid IR.
        boolean same = fault != null
                && (fault.shows(wanted)
                        || (fault.kind() == wanted.kind() && fault.failure() == null)
                        || fault.kind() == Fault.Kind.INVALID);
        return same ? new Found<>(pipeline, program, requireNonNull(fault)) : null;
    }

    private @Nullable P after(Pipeline pipeline, P program) {
        Probe<P> probe = probes.apply(pipeline.text());
        return probe.compile(probe.candidate(program)) instanceof Compilation.Compiled compiled
                ? reader.apply(compiled.text())
                : null;
    }

    /** Pipelines as programs to reduce. The last pass is the one at fault, and stays. */
    private static final class Passes implements Language<Pipeline> {
        @Override
        public String print(Pipeline pipeline) {
            return pipeline.text();
        }

        @Override
        public int size(Pipeline pipeline) {
            return pipeline.size();
        }

        @Override
        public List<List<Reduction<Pipeline>>> stages() {
            return List.of(List.of((pipeline, picks) -> new Pipeline(Lists.concat(
                    picks.remove(pipeline.passes().subList(0, pipeline.size() - 1)),
                    List.of(pipeline.passes().getLast())))));
        }
    }
}
