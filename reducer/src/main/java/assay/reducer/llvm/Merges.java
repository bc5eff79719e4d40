package assay.reducer.llvm;

import static java.util.Objects.requireNonNull;

import assay.ir.analysis.Cfg;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Edges;
import assay.reducer.llvm.edit.Rewrite;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Joins a block to the only block that jumps to it. */
final class Merges implements Reduction<IrModule> {
    @Override
    public IrModule apply(IrModule module, Picks picks) {
        return Rewrite.functions(module, function -> merge(function, picks));
    }

    private static IrFunction merge(IrFunction function, Picks picks) {
        Cfg cfg = new Cfg(function);
        BitSet absorbed = new BitSet();
        for (int b = 1; b < cfg.size(); b++) {
            int[] sources = cfg.predecessors(b);
            absorbed.set(
                    b,
                    cfg.isReachable(b)
                            && sources.length == 1
                            && cfg.block(sources[0]).terminator() instanceof Operation.Jump
                            && picks.next());
        }
        if (absorbed.isEmpty()) {
            return function;
        }
        Map<String, String> labels = new HashMap<>();
        Map<String, Value> phis = new HashMap<>();
        List<Block> blocks = new ArrayList<>();
        for (int head = absorbed.nextClearBit(0); head < cfg.size(); head = absorbed.nextClearBit(head + 1)) {
            List<Instruction> joined = new ArrayList<>(cfg.block(head).instructions());
            while (joined.getLast().operation() instanceof Operation.Jump jump
                    && absorbed.get(cfg.index(jump.target()))) {
                joined.removeLast();
                labels.put(jump.target(), cfg.block(head).label());
                for (Instruction instruction :
                        cfg.block(cfg.index(jump.target())).instructions()) {
                    if (instruction.operation() instanceof Operation.Phi phi) {
                        phis.put(
                                requireNonNull(instruction.name()),
                                phi.incoming().getFirst().value());
                    }
                    joined.add(instruction);
                }
            }
            blocks.add(new Block(cfg.block(head).label(), joined));
        }
        return Rewrite.instructions(
                Rewrite.replace(function.withBlocks(blocks), phis),
                instruction -> instruction.withOperation(
                        Edges.relabel(instruction.operation(), label -> labels.getOrDefault(label, label))));
    }
}
