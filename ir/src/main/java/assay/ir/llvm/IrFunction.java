package assay.ir.llvm;

import java.util.List;

/**
 * A function. A declaration has no blocks.
 *
 * @param convention the calling convention as written, or empty
 * @param properties what follows the attributes, in order: section, comdat, alignment, personality and the like
 */
public record IrFunction(
        String name,
        List<String> qualifiers,
        String convention,
        List<Attribute> resultAttributes,
        Type result,
        List<Parameter> parameters,
        boolean variadic,
        int addressSpace,
        List<Attribute> attributes,
        List<Property> properties,
        List<Metadata.Attachment> metadata,
        List<Block> blocks)
        implements Symbol {

    /** A function with external linkage and no attributes of its own. */
    public static IrFunction of(String name, Type result, List<Parameter> parameters, List<Block> blocks) {
        return new IrFunction(
                name, List.of(), "", List.of(), result, parameters, false, 0, List.of(), List.of(), List.of(), blocks);
    }

    public boolean isDefinition() {
        return !blocks.isEmpty();
    }

    public Type.Signature signature() {
        return new Type.Signature(result, parameters.stream().map(Parameter::type).toList(), variadic);
    }

    public record Parameter(Type type, List<Attribute> attributes, String name) {}
}
