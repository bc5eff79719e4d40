package assay.cli.verify;

import static java.util.Objects.requireNonNullElse;

import assay.cli.CommonOptions;
import assay.cli.Inputs;
import assay.cli.MlirInputs;
import assay.cli.UsageException;
import assay.fuzzer.mlir.MlirChecks;
import assay.fuzzer.validate.Comparison;
import assay.fuzzer.validate.Origin;
import assay.fuzzer.validate.Selection;
import assay.fuzzer.validate.Work;
import assay.ir.edit.Lists;
import assay.ir.mlir.MlirModule;
import assay.optimizer.mlir.MlirOpt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Turns {@code .mlir} files on the command line into the steps that check them. */
final class MlirPlan {
    private static final String DEFAULT_PASSES = "canonicalize";

    private MlirPlan() {}

    static List<Work> steps(List<Path> files, CommonOptions common, Selection selection, Mode mode) throws IOException {
        if (mode.target != null
                || mode.each
                || mode.lit
                || mode.baseline != null
                || mode.studies()
                || selection.bothWays()
                || !files.stream().allMatch(MlirInputs::isMlir)) {
            throw new UsageException(
                    "MLIR is checked with: assay verify [--passes P] FILE.mlir..., or assay verify SOURCE.mlir TARGET.mlir");
        }
        MlirOpt opt = MlirInputs.opt(common.llvm(), common.toolArguments(), mode.hangLimit);
        if (mode.passes == null && files.size() == 2) {
            return checks(files.getFirst(), selection)
                    .byName(MlirInputs.module(files.getFirst(), opt), MlirInputs.module(files.getLast(), opt));
        }
        MlirOpt passes = opt.withPasses(requireNonNullElse(mode.passes, DEFAULT_PASSES));
        passes.requireUsable();
        return Lists.map(files, file -> desk -> {
            MlirModule module = MlirInputs.module(file, opt);
            boolean pairs =
                    selection.namesPair() || module.top().stream().anyMatch(op -> Comparison.isSourceName(op.symbol()));
            desk.add(
                    mode.passes == null && pairs
                            ? checks(file, selection).byPrefix(module)
                            : checks(file, selection).compiled(passes, module));
        });
    }

    private static MlirChecks checks(Path file, Selection selection) {
        return new MlirChecks(Origin.of(Inputs.name(file)), selection);
    }
}
