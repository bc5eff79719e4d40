package assay.reducer.llvm;

import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Alias;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.reducer.Picks;
import assay.reducer.llvm.edit.Rewrite;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Removes functions, variables and aliases. One that is still used stays as a declaration. */
final class Symbols {
    private Symbols() {}

    static IrModule definitions(IrModule module, Picks picks) {
        return remove(module, symbol -> symbol instanceof IrFunction f && f.isDefinition() && picks.next());
    }

    static IrModule others(IrModule module, Picks picks) {
        return remove(module, symbol -> !(symbol instanceof IrFunction f && f.isDefinition()) && picks.next());
    }

    static IrModule remove(IrModule module, Predicate<Symbol> unwanted) {
        Set<String> picked = new HashSet<>();
        for (Symbol symbol : module.symbols().values()) {
            if (unwanted.test(symbol)) {
                picked.add(symbol.name());
            }
        }
        if (picked.isEmpty()) {
            return module;
        }
        IrModule declared = Rewrite.symbols(
                module,
                symbol -> picked.contains(symbol.name())
                                || (symbol instanceof Alias alias && reaches(module, alias.target(), picked))
                        ? declaration(symbol)
                        : symbol);
        return Extractor.extract(
                declared, Lists.filter(List.copyOf(module.symbols().keySet()), name -> !picked.contains(name)));
    }

    /** An alias must lead to a definition. */
    private static boolean reaches(IrModule module, Value value, Set<String> picked) {
        if (value instanceof Value.Expression expression) {
            return Operands.of(expression.operation()).stream().anyMatch(operand -> reaches(module, operand, picked));
        }
        return value instanceof Value.Global global
                && (picked.contains(global.name())
                        || (module.symbols().get(global.name()) instanceof Alias next
                                && reaches(module, next.target(), picked)));
    }

    private static Symbol declaration(Symbol symbol) {
        List<String> qualifiers = Lists.filter(
                symbol.qualifiers(), word -> word.startsWith("thread_local") || word.endsWith("unnamed_addr"));
        return switch (symbol) {
            case IrFunction function when !function.isDefinition() -> function;
            case IrFunction function ->
                function.withBlocks(List.of())
                        .withQualifiers(qualifiers)
                        .withProperties(List.of())
                        .withMetadata(List.of());
            case GlobalVariable variable ->
                variable.withInitializer(null)
                        .withQualifiers(qualifiers)
                        .withProperties(List.of())
                        .withMetadata(List.of());
            case Alias alias
            when alias.valueType() instanceof Type.Signature type && alias.addressSpace() == 0 ->
                IrFunction.declaration(alias.name(), type);
            case Alias alias ->
                new GlobalVariable(
                        alias.name(),
                        qualifiers,
                        alias.addressSpace(),
                        false,
                        false,
                        alias.valueType() instanceof Type.Signature ? Type.I8 : alias.valueType(),
                        null,
                        0,
                        List.of(),
                        List.of(),
                        List.of());
        };
    }
}
