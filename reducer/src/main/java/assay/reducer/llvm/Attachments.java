package assay.reducer.llvm;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Alias;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.reducer.Picks;
import assay.reducer.llvm.edit.Rewrite;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Removes the metadata that is attached to instructions and symbols, and the entries of named metadata. */
final class Attachments {
    private Attachments() {}

    static IrModule attached(IrModule module, Picks picks) {
        IrModule symbols = Rewrite.symbols(module, symbol -> switch (symbol) {
            case IrFunction function ->
                function.withMetadata(remove(function.metadata(), function.isDefinition(), picks));
            case GlobalVariable variable -> variable.withMetadata(picks.remove(variable.metadata()));
            case Alias alias -> alias;
        });
        return Rewrite.instructions(
                symbols,
                instruction -> instruction.withMetadata(
                        remove(instruction.metadata(), Operands.site(instruction.operation()) != null, picks)));
    }

    static IrModule named(IrModule module, Picks picks) {
        boolean debugInfo = DebugInfo.isPresent(module);
        Map<String, List<Metadata>> named = new LinkedHashMap<>();
        module.namedMetadata().forEach((name, entries) -> {
            List<Metadata> kept = Lists.filter(
                    entries,
                    entry -> (debugInfo && (name.equals(DebugInfo.UNITS) || isDebugVersion(module.resolve(entry))))
                            || !picks.next());
            if (!kept.isEmpty() || (entries.isEmpty() && !picks.next())) {
                named.put(name, kept);
            }
        });
        return module.withNamedMetadata(named);
    }

    /** With debug info, a function needs its subprogram and a call its location. */
    private static List<Metadata.Attachment> remove(
            List<Metadata.Attachment> attachments, boolean needsLocation, Picks picks) {
        return Lists.filter(
                attachments, attached -> (needsLocation && attached.kind().equals("dbg")) || !picks.next());
    }

    private static boolean isDebugVersion(Metadata flag) {
        return flag instanceof Metadata.Tuple tuple
                && tuple.elements().contains(new Metadata.Text("Debug Info Version"));
    }
}
