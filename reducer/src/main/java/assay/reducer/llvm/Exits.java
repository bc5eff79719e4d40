package assay.reducer.llvm;

import assay.ir.edit.Lists;
import assay.ir.llvm.Block;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Edges;
import assay.reducer.llvm.edit.Liveness;
import assay.reducer.llvm.edit.Rewrite;
import assay.reducer.llvm.edit.Role;
import java.util.List;

/** Ends a block with a return instead of going on. */
final class Exits implements Reduction<IrModule> {
    @Override
    public IrModule apply(IrModule module, Picks picks) {
        return Rewrite.functions(module, function -> {
            Type type = function.result();
            if (!type.equals(Type.VOID) && !Role.isOrdinary(type)) {
                return function;
            }
            Operation exit = new Operation.Return(type.equals(Type.VOID) ? null : Value.zero(type));
            List<Block> blocks = Lists.map(
                    function.blocks(),
                    block -> goesOn(block.terminator()) && picks.next() ? Edges.ending(block, exit) : block);
            return blocks.equals(function.blocks())
                    ? function
                    : Liveness.sweep(function, Edges.repair(function.withBlocks(blocks)));
        });
    }

    private static boolean goesOn(Operation.Terminator terminator) {
        return !(terminator instanceof Operation.Return
                || terminator instanceof Operation.Unreachable
                || terminator instanceof Operation.CatchSwitch);
    }
}
