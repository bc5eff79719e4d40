package assay.reducer.llvm;

import static java.util.Objects.requireNonNull;

import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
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
import assay.reducer.llvm.edit.Signatures;
import assay.reducer.llvm.edit.Uses;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes a function return nothing, or return an earlier value at once. */
final class Results implements Reduction<IrModule> {
    /** Each value is a run of its own, so this waits until other reductions have made the function small. */
    private static final int LARGEST_FUNCTION = 64;

    @Override
    public IrModule apply(IrModule module, Picks picks) {
        Signatures signatures = new Signatures(module);
        return Rewrite.functions(
                module, function -> signatures.canChangeResult(function) ? edit(function, picks) : function);
    }

    @Override
    public boolean combines() {
        return false;
    }

    private static IrFunction edit(IrFunction function, Picks picks) {
        if (!function.result().equals(Type.VOID) && picks.next()) {
            return Liveness.sweep(function, returning(function, Type.VOID));
        }
        if (function.instructionCount() > LARGEST_FUNCTION) {
            return function;
        }
        Set<String> reserved = Uses.reserved(function);
        for (int b = 0; b < function.blocks().size(); b++) {
            List<Instruction> instructions = function.blocks().get(b).instructions();
            for (int i = 0; i < instructions.size() - 1; i++) {
                Instruction instruction = instructions.get(i);
                if (Role.isOrdinary(instruction.operation().type())
                        && !reserved.contains(instruction.name())
                        && picks.next()) {
                    IrFunction edited = Liveness.sweep(function, returningAt(function, b, i));
                    return edited.instructionCount() < function.instructionCount() ? edited : function;
                }
            }
        }
        return function;
    }

    private static IrFunction returningAt(IrFunction function, int b, int i) {
        Block block = function.blocks().get(b);
        Instruction last = block.instructions().get(i);
        Type type = last.operation().type();
        if (block.terminator() instanceof Operation.CatchSwitch) {
            return function;
        }
        int keep = i + 1;
        while (leadsBlock(block.instructions().get(keep).operation())) {
            keep++;
        }
        IrFunction retyped = returning(function, type);
        List<Block> blocks = new ArrayList<>(retyped.blocks());
        blocks.set(
                b, Edges.ending(block, keep, new Operation.Return(new Value.Local(type, requireNonNull(last.name())))));
        return Edges.repair(retyped.withBlocks(blocks));
    }

    private static boolean leadsBlock(Operation operation) {
        return operation instanceof Operation.Phi
                || operation instanceof Operation.LandingPad
                || operation instanceof Operation.Pad;
    }

    private static IrFunction returning(IrFunction function, Type type) {
        if (type.equals(function.result())) {
            return function;
        }
        Operation exit = new Operation.Return(type.equals(Type.VOID) ? null : Value.zero(type));
        return Rewrite.instructions(
                        function, i -> i.operation() instanceof Operation.Return ? i.withOperation(exit) : i)
                .withResult(type)
                .withResultAttributes(List.of());
    }
}
