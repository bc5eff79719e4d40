package assay.reducer.llvm;

import assay.ir.analysis.Cfg;
import assay.ir.edit.Lists;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Edges;
import assay.reducer.llvm.edit.Liveness;
import assay.reducer.llvm.edit.Rewrite;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Takes one way out of a branch, switch, invoke or computed jump, and drops the blocks that are then out of reach. */
enum Branches implements Reduction<IrModule> {
    /** The way that keeps most of what follows, and leaves a loop at its latch. */
    ONWARD,
    FIRST,
    LAST;

    @Override
    public IrModule apply(IrModule module, Picks picks) {
        return Rewrite.functions(module, function -> {
            Cfg cfg = new Cfg(function);
            List<Block> blocks = new ArrayList<>();
            for (int b = 0; b < cfg.size(); b++) {
                Block block = cfg.block(b);
                blocks.add(chooses(block.terminator()) && picks.next() ? fold(block, way(cfg, b)) : block);
            }
            return blocks.equals(function.blocks())
                    ? function
                    : Liveness.sweep(function, Edges.repair(function.withBlocks(blocks)));
        });
    }

    private String way(Cfg cfg, int block) {
        List<String> targets = cfg.block(block).terminator().successors();
        if (this == ONWARD) {
            for (int target : cfg.successors(block)) {
                if (!cfg.isBackEdge(block, target)
                        && !(cfg.block(target).terminator() instanceof Operation.Unreachable)) {
                    return cfg.block(target).label();
                }
            }
        }
        return this == LAST ? targets.getLast() : targets.getFirst();
    }

    private static boolean chooses(Operation.Terminator terminator) {
        return switch (terminator) {
            case Operation.Branch _, Operation.Switch _, Operation.Invoke _ -> true;
            case Operation.IndirectBranch computed -> !computed.successors().isEmpty();
            case Operation.CallBranch call -> call.type().equals(Type.VOID);
            default -> false;
        };
    }

    private static Block fold(Block block, String target) {
        if (!(block.terminator() instanceof Operation.Invoke invoke)) {
            return Edges.ending(block, new Operation.Jump(target));
        }
        List<Instruction> instructions = new ArrayList<>(block.instructions());
        Instruction last = instructions.removeLast();
        instructions.add(last.withOperation(new Operation.Call(Set.of(), invoke.site()))
                .withMetadata(Lists.filter(
                        last.metadata(), attached -> !attached.kind().equals("prof"))));
        instructions.add(new Instruction(null, new Operation.Jump(invoke.normal())));
        return new Block(block.label(), instructions);
    }
}
