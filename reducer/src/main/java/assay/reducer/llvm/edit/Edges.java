package assay.reducer.llvm.edit;

import assay.ir.analysis.Cfg;
import assay.ir.edit.Lists;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Keeps a function valid when its edges change. */
public final class Edges {
    private Edges() {}

    /** A block with its first {@code keep} instructions, and then a new terminator. */
    public static Block ending(Block block, int keep, Operation terminator) {
        return new Block(
                block.label(),
                Lists.concat(block.instructions().subList(0, keep), List.of(new Instruction(null, terminator))));
    }

    public static Block ending(Block block, Operation terminator) {
        return ending(block, block.instructions().size() - 1, terminator);
    }

    /** After edges were removed: drops the blocks that cannot be reached, and what phis took from missing edges. */
    public static IrFunction repair(IrFunction function) {
        Cfg cfg = new Cfg(function);
        List<Block> blocks = new ArrayList<>();
        for (int b = 0; b < cfg.size(); b++) {
            if (cfg.isReachable(b)) {
                List<String> sources = new ArrayList<>();
                for (int from : cfg.predecessors(b)) {
                    if (cfg.isReachable(from)) {
                        sources.add(cfg.block(from).label());
                    }
                }
                blocks.add(incoming(cfg.block(b), incoming -> along(incoming, sources)));
            }
        }
        return function.withBlocks(blocks);
    }

    /** Edits the incoming values of each phi. */
    public static Block incoming(Block block, UnaryOperator<List<Operation.Incoming>> edit) {
        return new Block(
                block.label(),
                Lists.map(
                        block.instructions(),
                        instruction -> instruction.operation() instanceof Operation.Phi phi
                                ? instruction.withOperation(
                                        new Operation.Phi(phi.flags(), phi.type(), edit.apply(phi.incoming())))
                                : instruction));
    }

    /** The operation with other names for the blocks that it mentions. */
    public static Operation relabel(Operation operation, UnaryOperator<String> f) {
        return switch (operation) {
            case Operation.Jump o -> new Operation.Jump(f.apply(o.target()));
            case Operation.Branch o -> new Operation.Branch(o.condition(), f.apply(o.ifTrue()), f.apply(o.ifFalse()));
            case Operation.Switch o ->
                new Operation.Switch(
                        o.value(),
                        f.apply(o.otherwise()),
                        Lists.map(o.cases(), arm -> new Operation.Case(arm.value(), f.apply(arm.target()))));
            case Operation.Phi o ->
                new Operation.Phi(
                        o.flags(),
                        o.type(),
                        Lists.map(o.incoming(), in -> new Operation.Incoming(in.value(), f.apply(in.block()))));
            case Operation.IndirectBranch o -> new Operation.IndirectBranch(o.address(), Lists.map(o.successors(), f));
            case Operation.Invoke o -> new Operation.Invoke(o.site(), f.apply(o.normal()), f.apply(o.unwind()));
            case Operation.CallBranch o -> new Operation.CallBranch(o.site(), Lists.map(o.successors(), f));
            case Operation.CatchSwitch o ->
                new Operation.CatchSwitch(
                        o.parent(), Lists.map(o.handlers(), f), o.unwind() == null ? null : f.apply(o.unwind()));
            case Operation.PadReturn o
            when o.target() != null -> new Operation.PadReturn(o.cleanup(), o.pad(), f.apply(o.target()));
            default -> operation;
        };
    }

    private static List<Operation.Incoming> along(List<Operation.Incoming> incoming, List<String> sources) {
        Map<String, Integer> edges = new HashMap<>();
        sources.forEach(source -> edges.merge(source, 1, Integer::sum));
        return Lists.filter(incoming, in -> edges.merge(in.block(), -1, Integer::sum) >= 0);
    }
}
