package assay.ir.llvm;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A module. The maps keep the order of the text, and are never changed once here.
 *
 * @param header what has no structure that Assay needs, a line each, as written: source file name, module asm,
 *     summary entries
 * @param types the body of each named struct; an opaque one is {@code Type.Simple("opaque")}
 * @param comdats the selection kind of each comdat
 * @param symbols variables, aliases and functions, by name
 */
public record IrModule(
        @Nullable String dataLayout,
        @Nullable String triple,
        List<String> header,
        Map<String, Type> types,
        Map<String, String> comdats,
        Map<String, Symbol> symbols,
        Map<String, List<Attribute>> attributeGroups,
        Map<String, List<Metadata>> namedMetadata,
        Map<Integer, Metadata> metadata) {
    public IrModule {
        types = Table.of(types);
        comdats = Table.of(comdats);
        symbols = Table.of(symbols);
        attributeGroups = Table.of(attributeGroups);
        metadata = Table.of(metadata);
    }

    /** A module of these symbols alone. */
    public static IrModule of(@Nullable String dataLayout, @Nullable String triple, List<? extends Symbol> symbols) {
        Map<String, Symbol> byName = new LinkedHashMap<>();
        symbols.forEach(symbol -> byName.put(symbol.name(), symbol));
        return new IrModule(dataLayout, triple, List.of(), Map.of(), Map.of(), byName, Map.of(), Map.of(), Map.of());
    }

    public @Nullable IrFunction function(String name) {
        return symbols.get(name) instanceof IrFunction function ? function : null;
    }

    /** The functions that have a body. */
    public List<IrFunction> definitions() {
        List<IrFunction> found = new ArrayList<>();
        for (Symbol symbol : symbols.values()) {
            if (symbol instanceof IrFunction function && function.isDefinition()) {
                found.add(function);
            }
        }
        return found;
    }

    /** The body of a named type, else the type itself. */
    public Type resolve(Type type) {
        return type instanceof Type.Named named ? types.getOrDefault(named.name(), type) : type;
    }

    /** The node that a reference names, else the metadata itself. */
    public Metadata resolve(Metadata node) {
        return node instanceof Metadata.Ref ref ? metadata.getOrDefault(ref.id(), node) : node;
    }

    /** The attributes with each group replaced by its members. A group that is not defined is empty, as in LLVM. */
    public List<Attribute> expand(List<Attribute> attributes) {
        List<Attribute> expanded = new ArrayList<>();
        for (Attribute attribute : attributes) {
            if (attribute instanceof Attribute.Group group) {
                expanded.addAll(attributeGroups.getOrDefault(group.name(), List.of()));
            } else {
                expanded.add(attribute);
            }
        }
        return expanded;
    }

    public IrModule withDataLayout(@Nullable String changed) {
        return new IrModule(changed, triple, header, types, comdats, symbols, attributeGroups, namedMetadata, metadata);
    }

    public IrModule withTriple(@Nullable String changed) {
        return new IrModule(
                dataLayout, changed, header, types, comdats, symbols, attributeGroups, namedMetadata, metadata);
    }

    public IrModule withHeader(List<String> changed) {
        return new IrModule(
                dataLayout, triple, changed, types, comdats, symbols, attributeGroups, namedMetadata, metadata);
    }

    public IrModule withNamedMetadata(Map<String, List<Metadata>> changed) {
        return new IrModule(dataLayout, triple, header, types, comdats, symbols, attributeGroups, changed, metadata);
    }

    public IrModule withMetadata(Map<Integer, Metadata> changed) {
        return new IrModule(
                dataLayout, triple, header, types, comdats, symbols, attributeGroups, namedMetadata, changed);
    }

    public IrModule withSymbols(Collection<? extends Symbol> changed) {
        Map<String, Symbol> byName = LinkedHashMap.newLinkedHashMap(changed.size());
        for (Symbol symbol : changed) {
            byName.put(symbol.name(), symbol);
        }
        return new IrModule(
                dataLayout, triple, header, types, comdats, byName, attributeGroups, namedMetadata, metadata);
    }

    /** With this symbol in place of the one of its name, or else added at the end. */
    public IrModule withSymbol(Symbol symbol) {
        List<Symbol> all = new ArrayList<>(symbols.values());
        all.add(symbol);
        return withSymbols(all);
    }

    /** Those of all functions, in the order of the text. */
    public Stream<Instruction> instructions() {
        return definitions().stream().flatMap(function -> function.instructions().stream());
    }

    /** The instructions in all functions, terminators included. */
    public int instructionCount() {
        int count = 0;
        for (IrFunction function : definitions()) {
            count += function.instructionCount();
        }
        return count;
    }
}
