package assay.reducer.llvm;

import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Liveness;
import assay.reducer.llvm.edit.Rewrite;
import assay.reducer.llvm.edit.Uses;
import java.util.Set;

/** Removes stores, calls and unused results, each with the backward slice that only it needs. */
final class Slices implements Reduction<IrModule> {
    @Override
    public IrModule apply(IrModule module, Picks picks) {
        return Rewrite.functions(module, function -> {
            Set<String> used = Uses.roles(function).keySet();
            return Liveness.slice(function, instruction -> {
                Operation operation = instruction.operation();
                boolean root = Liveness.hasEffect(operation) || !used.contains(instruction.name());
                return Liveness.isStructural(operation) || (root && !picks.next());
            });
        });
    }
}
