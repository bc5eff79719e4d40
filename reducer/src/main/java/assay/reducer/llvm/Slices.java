package assay.reducer.llvm;

import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.reducer.Picks;
import assay.reducer.llvm.edit.Liveness;
import assay.reducer.llvm.edit.Rewrite;
import assay.reducer.llvm.edit.Uses;
import java.util.Set;

/** Removes stores, calls and unused results. */
final class Slices {
    private Slices() {}

    /** Each with the backward slice that only it needs. */
    static IrModule whole(IrModule module, Picks picks) {
        return Rewrite.functions(module, function -> {
            Set<String> used = Uses.roles(function).keySet();
            return Liveness.slice(function, instruction -> {
                Operation operation = instruction.operation();
                boolean root = Liveness.hasEffect(operation) || !used.contains(instruction.name());
                return Liveness.isStructural(operation) || (root && !picks.next());
            });
        });
    }

    /** Each alone, since some bugs need the dead code that this leaves. */
    static IrModule roots(IrModule module, Picks picks) {
        return Rewrite.functions(module, function -> {
            Set<String> used = Uses.roles(function).keySet();
            return Rewrite.instructions(
                    function,
                    instruction -> !Liveness.isStructural(instruction.operation())
                                    && !used.contains(instruction.name())
                                    && picks.next()
                            ? null
                            : instruction);
        });
    }
}
