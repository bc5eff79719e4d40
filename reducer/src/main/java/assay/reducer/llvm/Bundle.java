package assay.reducer.llvm;

import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Symbol;
import assay.reducer.llvm.edit.Signatures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Candidates of one function each, put into one module so that one process compiles them all.
 *
 * @param names the function of each candidate taken, in order; they are the first of those offered
 */
public record Bundle(IrModule module, List<String> names) {
    /** A process costs about as much to start as this many instructions cost to compile. */
    private static final int INSTRUCTIONS = 600;

    private static final int FUNCTION_COST = 12;

    /** How many candidates made from this module are worth bundling. */
    public static int room(IrModule module) {
        return canJoin(module) ? Math.max(1, INSTRUCTIONS / (FUNCTION_COST + module.instructionCount())) : 1;
    }

    /** Takes candidates for as long as they agree on everything but their function. Null if fewer than two do. */
    public static @Nullable Bundle of(List<IrModule> candidates) {
        IrModule first = candidates.getFirst();
        Map<String, Symbol> symbols = new LinkedHashMap<>();
        List<String> names = new ArrayList<>();
        for (IrModule candidate : candidates) {
            if (!canJoin(candidate) || !fits(candidate, first, symbols)) {
                break;
            }
            for (Symbol symbol : candidate.symbols().values()) {
                if (symbol instanceof IrFunction function && function.isDefinition()) {
                    names.add("assay.candidate." + names.size());
                    symbols.put(names.getLast(), function.withName(names.getLast()));
                } else {
                    symbols.put(symbol.name(), symbol);
                }
            }
        }
        return names.size() < 2 ? null : new Bundle(first.withSymbols(symbols.values()), names);
    }

    private static boolean canJoin(IrModule module) {
        List<IrFunction> definitions = module.definitions();
        if (definitions.size() != 1 || DebugInfo.isPresent(module)) {
            return false;
        }
        // Passes treat a local variable by all its uses, which the other candidates would add to.
        return module.symbols().values().stream().noneMatch(Symbol::isLocal)
                && new Signatures(module).isUnused(definitions.getFirst());
    }

    private static boolean fits(IrModule candidate, IrModule first, Map<String, Symbol> symbols) {
        return Objects.equals(candidate.dataLayout(), first.dataLayout())
                && Objects.equals(candidate.triple(), first.triple())
                && candidate.header().equals(first.header())
                && candidate.namedMetadata().equals(first.namedMetadata())
                && within(candidate.types(), first.types())
                && within(candidate.comdats(), first.comdats())
                && within(candidate.attributeGroups(), first.attributeGroups())
                && within(candidate.metadata(), first.metadata())
                && candidate.symbols().values().stream()
                        .allMatch(symbol ->
                                symbols.getOrDefault(symbol.name(), symbol).equals(symbol));
    }

    private static <K, V> boolean within(Map<K, V> part, Map<K, V> whole) {
        return whole.entrySet().containsAll(part.entrySet());
    }
}
