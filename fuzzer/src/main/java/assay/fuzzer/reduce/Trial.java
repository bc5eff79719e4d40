package assay.fuzzer.reduce;

import assay.optimizer.Compiler;
import assay.optimizer.toolchain.Toolchain;
import assay.semantics.check.CheckOptions;
import assay.semantics.model.Rules;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiler under test, and how to judge it.
 *
 * @param baseline an LLVM that must get right whatever counts as a fault
 * @param hangLimit how long a run must take to be a hang
 */
public record Trial(
        Toolchain toolchain,
        Step step,
        List<String> toolArguments,
        CheckOptions check,
        @Nullable Toolchain baseline,
        Duration hangLimit) {
    public Compiler compiler() {
        Compiler compiler = switch (step) {
            case Step.Passes passes -> Compiler.opt(toolchain, passes.pipeline(), toolArguments);
            case Step.Target target -> Compiler.llc(toolchain, target.triple(), toolArguments);
        };
        return compiler.withTime(hangLimit);
    }

    Trial withPasses(String pipeline) {
        return new Trial(toolchain, new Step.Passes(pipeline), toolArguments, check, baseline, hangLimit);
    }

    /** Without the options, which were those of another target. */
    Trial withTarget(String triple) {
        return new Trial(toolchain, new Step.Target(triple), List.of(), check, baseline, hangLimit);
    }

    Trial withCheck(CheckOptions changed) {
        return new Trial(toolchain, step, toolArguments, changed, baseline, hangLimit);
    }

    Trial withoutBaseline() {
        return new Trial(toolchain, step, toolArguments, check, null, hangLimit);
    }

    /** The same trial of the baseline, by the rules of its release. */
    @Nullable
    Trial ofBaseline() {
        if (baseline == null) {
            return null;
        }
        Rules rules = new Rules(baseline.major(), check.rules().spaces());
        CheckOptions options =
                new CheckOptions(check.timeout(), check.undefInputs(), check.poisonInputs(), false, rules);
        return new Trial(baseline, step, toolArguments, options, null, hangLimit);
    }
}
