package assay.reducer.llvm;

import assay.ir.analysis.Cfg;
import assay.ir.edit.Lists;
import assay.ir.llvm.Block;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.reducer.Picks;
import assay.reducer.llvm.edit.Edges;
import assay.reducer.llvm.edit.Rewrite;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Removes blocks that only jump on, and blocks that nothing reaches. */
final class Detours {
    private Detours() {}

    static IrModule unreachable(IrModule module, Picks picks) {
        return Rewrite.functions(
                module,
                function -> new Cfg(function).reversePostOrder().length
                                        < function.blocks().size()
                                && picks.next()
                        ? Edges.repair(function)
                        : function);
    }

    static IrModule empty(IrModule module, Picks picks) {
        return Rewrite.functions(module, function -> {
            IrFunction edited = function;
            for (Block block : function.blocks().subList(1, function.blocks().size())) {
                if (block.instructions().size() == 1 && block.terminator() instanceof Operation.Jump && picks.next()) {
                    edited = bypass(edited, block.label());
                }
            }
            return edited;
        });
    }

    private static IrFunction bypass(IrFunction function, String label) {
        Cfg cfg = new Cfg(function);
        int detour = cfg.index(label);
        Block target = cfg.block(cfg.successors(detour)[0]);
        List<Block> sources =
                Arrays.stream(cfg.predecessors(detour)).mapToObj(cfg::block).toList();
        boolean hasPhis = target.instructions().getFirst().operation() instanceof Operation.Phi;
        for (Block source : sources) {
            Operation.Terminator exit = source.terminator();
            boolean plain = exit instanceof Operation.Jump
                    || exit instanceof Operation.Branch
                    || exit instanceof Operation.Switch;
            if (!plain
                    || source.label().equals(label)
                    || (hasPhis && exit.successors().contains(target.label()))) {
                return function;
            }
        }
        List<Block> blocks = Lists.map(
                Lists.filter(function.blocks(), block -> !block.label().equals(label)),
                block -> Edges.incoming(
                        block,
                        incoming -> incoming.stream()
                                .flatMap(in -> in.block().equals(label)
                                        ? sources.stream()
                                                .map(source -> new Operation.Incoming(in.value(), source.label()))
                                        : Stream.of(in))
                                .toList()));
        return Rewrite.instructions(
                function.withBlocks(blocks),
                instruction -> instruction.withOperation(
                        Edges.relabel(instruction.operation(), name -> name.equals(label) ? target.label() : name)));
    }
}
