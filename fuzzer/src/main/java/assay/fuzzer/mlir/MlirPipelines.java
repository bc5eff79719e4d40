package assay.fuzzer.mlir;

import assay.fuzzer.generate.Dice;
import assay.ir.edit.Lists;
import assay.optimizer.mlir.MlirOpt;
import java.util.List;
import java.util.stream.Stream;

/** Draws single passes and short runs of them, from those that an {@code mlir-opt} has. */
public final class MlirPipelines {
    /** A pass that brings in {@code affine} is followed by the one that lowers it, since that has no model. */
    private static final List<String> PASSES =
            List.of(("canonicalize canonicalize canonicalize cse sccp inline remove-dead-values"
                            + " loop-invariant-code-motion int-range-optimizations int-range-optimizations arith-expand arith-unsigned-when-equivalent mem2reg sroa,mem2reg"
                            + " control-flow-sink scf-for-to-while scf-for-loop-range-folding scf-for-loop-peeling,lower-affine scf-for-loop-specialization"
                            + " scf-for-loop-canonicalization convert-scf-to-cf lift-cf-to-scf symbol-dce duplicate-function-elimination")
                    .split(" "));

    private static final String LOWERING = "convert-scf-to-cf,arith-expand,convert-to-llvm,reconcile-unrealized-casts";

    private final List<String> known;

    public MlirPipelines(MlirOpt opt) {
        String help = opt.help();
        known = Lists.filter(
                PASSES, passes -> Stream.of(passes.split(",")).allMatch(pass -> help.contains("--" + pass + " ")));
    }

    public String draw(Dice dice) {
        List<String> passes = Stream.generate(() -> dice.pick(known))
                .limit(dice.oneOf(1, 1, 1, 2, 3))
                .toList();
        return dice.percent(10) ? LOWERING + (dice.percent(30) ? ",canonicalize" : "") : String.join(",", passes);
    }
}
