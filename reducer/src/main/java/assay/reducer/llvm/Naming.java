package assay.reducer.llvm;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.edit.References;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Names;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.reducer.Picks;
import assay.reducer.llvm.edit.Edges;
import assay.reducer.llvm.edit.Rewrite;
import assay.reducer.llvm.edit.Translation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives everything a short name by its position, so that two cases that differ only in names have the same text. */
final class Naming {
    private Naming() {}

    static IrModule locals(IrModule module, Picks picks) {
        // Debug records and block addresses name locals too, and are not followed.
        boolean named = DebugInfo.isPresent(module)
                || !new References(module, module.symbols().keySet())
                        .blockAddresses()
                        .isEmpty();
        return named ? module : Rewrite.functions(module, function -> picks.next() ? locals(function) : function);
    }

    /** A name may matter, as that of a library function does, so each symbol is a place of its own. */
    static @Nullable IrModule symbols(IrModule module, Picks picks) {
        Map<String, String> names = new HashMap<>();
        for (Symbol symbol : module.symbols().values()) {
            String stem = symbol instanceof IrFunction function ? (function.isDefinition() ? "f" : "use") : "g";
            if (!Names.isIntrinsic(symbol.name()) && !symbol.name().matches(stem + "\\d?") && picks.next()) {
                names.put(
                        symbol.name(),
                        unused(stem, name -> module.symbols().containsKey(name) || names.containsValue(name)));
            }
        }
        return names.isEmpty()
                ? module
                : Translation.of(module, UnaryOperator.identity(), name -> names.getOrDefault(name, name));
    }

    static @Nullable IrModule types(IrModule module, Picks picks) {
        if (module.types().isEmpty() || !picks.next()) {
            return module;
        }
        List<String> names = List.copyOf(module.types().keySet());
        return Translation.of(
                module,
                type -> type instanceof Type.Named n ? new Type.Named("t" + names.indexOf(n.name())) : type,
                UnaryOperator.identity());
    }

    private static String unused(String stem, Predicate<String> taken) {
        String name = stem;
        for (int i = 2; taken.test(name); i++) {
            name = stem + i;
        }
        return name;
    }

    private static IrFunction locals(IrFunction function) {
        Map<String, String> names = new HashMap<>();
        for (IrFunction.Parameter parameter : function.parameters()) {
            names.put(parameter.name(), "a" + names.size());
        }
        int values = 0;
        for (int b = 0; b < function.blocks().size(); b++) {
            Block block = function.blocks().get(b);
            names.put(block.label(), function.blocks().size() == 1 ? "0" : b == 0 ? "entry" : "bb" + b);
            for (Instruction instruction : block.instructions()) {
                if (instruction.name() != null) {
                    names.put(instruction.name(), "v" + values++);
                }
            }
        }
        UnaryOperator<String> rename = name -> requireNonNull(names.get(name));
        IrFunction renamed = Rewrite.instructions(
                function,
                instruction -> instruction
                        .withName(instruction.name() == null ? null : rename.apply(instruction.name()))
                        .withOperation(Operands.map(
                                Edges.relabel(instruction.operation(), rename),
                                value -> value instanceof Value.Local local
                                        ? new Value.Local(local.type(), rename.apply(local.name()))
                                        : value)));
        return renamed.withBlocks(Lists.map(
                        renamed.blocks(), block -> new Block(rename.apply(block.label()), block.instructions())))
                .withParameters(Lists.map(
                        function.parameters(),
                        p -> new IrFunction.Parameter(p.type(), p.attributes(), rename.apply(p.name()))));
    }
}
