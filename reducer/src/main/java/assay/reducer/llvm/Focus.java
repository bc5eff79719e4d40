package assay.reducer.llvm;

import assay.ir.edit.Extractor;
import assay.ir.llvm.IrModule;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import org.jspecify.annotations.Nullable;

/** Goes straight to the function that a failure names, which saves the runs that would halve the module down to it. */
record Focus(@Nullable String function) implements Reduction<IrModule> {
    @Override
    public IrModule apply(IrModule module, Picks picks) {
        if (function == null
                || module.function(function) == null
                || module.definitions().size() == 1) {
            return module;
        }
        if (picks.next()) {
            IrModule alone = Symbols.remove(module, symbol -> !symbol.name().equals(function));
            return Extractor.extract(DebugInfo.strip(alone), function);
        }
        if (picks.next()) {
            return Symbols.remove(module, symbol -> !symbol.name().equals(function));
        }
        return picks.next() ? Extractor.extract(module, function) : module;
    }

    @Override
    public boolean combines() {
        return false;
    }
}
