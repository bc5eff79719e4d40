package assay.reducer.llvm;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.DataLayout;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Names;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Property;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Value;
import assay.reducer.Picks;
import assay.reducer.llvm.edit.Rewrite;
import assay.reducer.llvm.edit.Signatures;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Removes what stands around code: the module's first lines, and linkage, sections and conventions. */
final class Headers {
    private Headers() {}

    static IrModule module(IrModule module, Picks picks) {
        IrModule edited = module.withHeader(picks.remove(module.header()));
        // Without its layout, text that leaves out an address space would mean another one.
        DataLayout layout = DataLayout.of(module);
        if (module.dataLayout() != null && layout.programSpace() == 0 && layout.allocaSpace() == 0 && picks.next()) {
            edited = edited.withDataLayout(null);
        }
        return module.triple() != null && picks.next() ? edited.withTriple(null) : edited;
    }

    static IrModule symbols(IrModule module, Picks picks) {
        return Rewrite.symbols(module, symbol -> switch (symbol) {
            case IrFunction function ->
                function.withQualifiers(qualifiers(function, picks))
                        .withProperties(Lists.filter(
                                function.properties(), property -> isNeeded(function, property) || !picks.next()));
            case GlobalVariable variable
            when !Names.isIntrinsic(variable.name()) ->
                variable.withQualifiers(qualifiers(variable, picks))
                        .withProperties(picks.remove(variable.properties()));
            default -> symbol;
        });
    }

    /** A function and its calls change together, since a mismatch is undefined behaviour. */
    static IrModule conventions(IrModule module, Picks picks) {
        Signatures signatures = new Signatures(module);
        Set<String> plain = new HashSet<>();
        IrModule edited = Rewrite.symbols(module, symbol -> {
            if (symbol instanceof IrFunction f
                    && !f.convention().isEmpty()
                    && signatures.canChange(f)
                    && picks.next()) {
                plain.add(f.name());
                return f.withConvention("");
            }
            return symbol;
        });
        return Rewrite.sites(
                edited,
                site -> site.callee() instanceof Value.Global callee && plain.contains(callee.name())
                        ? site.withConvention("")
                        : site);
    }

    private static List<String> qualifiers(Symbol symbol, Picks picks) {
        return Lists.filter(
                symbol.qualifiers(),
                word -> word.startsWith("thread_local") || word.equals("external") || !picks.next());
    }

    private static boolean isNeeded(IrFunction function, Property property) {
        boolean personality = property instanceof Property.Operand operand
                && operand.keyword().equals("personality");
        boolean collector =
                property instanceof Property.Text text && text.text().startsWith("gc ");
        return (personality || collector)
                && function.instructions().stream()
                        .map(Instruction::operation)
                        .anyMatch(operation -> switch (operation) {
                            case Operation.LandingPad _, Operation.Pad _, Operation.CatchSwitch _, Operation.Resume _ ->
                                personality;
                            default ->
                                collector
                                        && Operands.site(operation) instanceof CallSite site
                                        && Intrinsics.called(site) instanceof String name
                                        && name.contains(".gc");
                        });
    }
}
