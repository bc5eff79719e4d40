package assay.reducer.llvm;

import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Rewrite;
import assay.reducer.llvm.edit.Signatures;
import assay.reducer.llvm.edit.Uses;
import java.util.Set;

/** Removes the parameters that a function does not use, with what its callers pass for them. */
final class Parameters implements Reduction<IrModule> {
    @Override
    public IrModule apply(IrModule module, Picks picks) {
        Signatures signatures = new Signatures(module);
        return signatures.updateCalls(Rewrite.symbols(module, symbol -> {
            if (!(symbol instanceof IrFunction function) || !signatures.canChange(function)) {
                return symbol;
            }
            Set<String> used = Uses.roles(function).keySet();
            return function.withParameters(
                    Lists.filter(function.parameters(), p -> used.contains(p.name()) || !picks.next()));
        }));
    }
}
