package assay.fuzzer.reduce;

import static java.util.Objects.requireNonNullElse;

import assay.ir.llvm.IrModule;
import assay.optimizer.blame.Pipeline;

/** A module that goes wrong in a trial. */
public record Case(Trial trial, IrModule module, Fault fault) {
    /** The last pass of the pipeline, which after {@link Triage#blame} is the one at fault. */
    public String pass() {
        if (!(trial.step() instanceof Step.Passes passes)) {
            return requireNonNullElse(fault.pass(), "llc");
        }
        Pipeline pipeline = Pipeline.parse(passes.pipeline());
        return pipeline.name(pipeline.size() - 1);
    }
}
