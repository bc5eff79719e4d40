package assay.ir.edit;

import assay.ir.llvm.IrModule;
import assay.ir.llvm.Table;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes part of a module out as a module of its own. */
public final class Extractor {
    private Extractor() {}

    /** One symbol with all that it refers to: callees with their bodies, globals, types, attributes and metadata. */
    public static IrModule extract(IrModule module, String symbol) {
        return extract(module, List.of(symbol));
    }

    /** The same for several symbols. Named metadata stays, and summary entries, which describe the whole, do not. */
    public static IrModule extract(IrModule module, Collection<String> symbols) {
        return extract(module, new References(module, symbols));
    }

    public static IrModule extract(IrModule module, References used) {
        return new IrModule(
                module.dataLayout(),
                module.triple(),
                Lists.filter(module.header(), line -> !line.startsWith("^")),
                only(module.types(), used.types),
                only(module.comdats(), used.comdats),
                only(module.symbols(), used.symbols),
                only(module.attributeGroups(), used.groups),
                module.namedMetadata(),
                only(module.metadata(), used.nodes));
    }

    private static <K, V> Map<K, V> only(Map<K, V> all, Set<K> wanted) {
        return wanted.isEmpty() ? Map.of() : Table.of(all).only(wanted);
    }
}
