package assay.ir.llvm;

import java.util.ArrayList;
import java.util.List;

/**
 * A function. A declaration has no blocks.
 *
 * @param convention the calling convention as written, or empty
 * @param properties what follows the attributes, in order: section, comdat, alignment, personality and the like
 * @param useOrders dropped by every edit, since LLVM rejects one that does not fit the uses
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
        List<Block> blocks,
        List<UseOrder> useOrders)
        implements Symbol {
    /** A {@code uselistorder} directive for a local value or a label. Some bugs need one. */
    public record UseOrder(Value.Local value, List<Integer> order) {}

    public IrFunction(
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
            List<Block> blocks) {
        this(
                name,
                qualifiers,
                convention,
                resultAttributes,
                result,
                parameters,
                variadic,
                addressSpace,
                attributes,
                properties,
                metadata,
                blocks,
                List.of());
    }

    /** A function with external linkage and no attributes of its own. */
    public static IrFunction of(String name, Type result, List<Parameter> parameters, List<Block> blocks) {
        return new IrFunction(
                name, List.of(), "", List.of(), result, parameters, false, 0, List.of(), List.of(), List.of(), blocks);
    }

    /** A declaration with no attributes. */
    public static IrFunction declaration(String name, Type.Signature type) {
        List<Parameter> parameters = new ArrayList<>();
        for (Type parameter : type.parameters()) {
            parameters.add(new Parameter(parameter, List.of(), Integer.toString(parameters.size())));
        }
        return new IrFunction(
                name,
                List.of(),
                "",
                List.of(),
                type.result(),
                parameters,
                type.variadic(),
                0,
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    public boolean isDefinition() {
        return !blocks.isEmpty();
    }

    public Type.Signature signature() {
        return new Type.Signature(
                result, parameters.stream().map(Parameter::type).toList(), variadic);
    }

    public record Parameter(Type type, List<Attribute> attributes, String name) {}

    public IrFunction withName(String changed) {
        return new IrFunction(
                changed,
                qualifiers,
                convention,
                resultAttributes,
                result,
                parameters,
                variadic,
                addressSpace,
                attributes,
                properties,
                metadata,
                blocks);
    }

    public IrFunction withQualifiers(List<String> changed) {
        return new IrFunction(
                name,
                changed,
                convention,
                resultAttributes,
                result,
                parameters,
                variadic,
                addressSpace,
                attributes,
                properties,
                metadata,
                blocks);
    }

    public IrFunction withConvention(String changed) {
        return new IrFunction(
                name,
                qualifiers,
                changed,
                resultAttributes,
                result,
                parameters,
                variadic,
                addressSpace,
                attributes,
                properties,
                metadata,
                blocks);
    }

    public IrFunction withResultAttributes(List<Attribute> changed) {
        return new IrFunction(
                name,
                qualifiers,
                convention,
                changed,
                result,
                parameters,
                variadic,
                addressSpace,
                attributes,
                properties,
                metadata,
                blocks);
    }

    public IrFunction withResult(Type changed) {
        return new IrFunction(
                name,
                qualifiers,
                convention,
                resultAttributes,
                changed,
                parameters,
                variadic,
                addressSpace,
                attributes,
                properties,
                metadata,
                blocks);
    }

    public IrFunction withParameters(List<Parameter> changed) {
        return new IrFunction(
                name,
                qualifiers,
                convention,
                resultAttributes,
                result,
                changed,
                variadic,
                addressSpace,
                attributes,
                properties,
                metadata,
                blocks);
    }

    public IrFunction withAttributes(List<Attribute> changed) {
        return new IrFunction(
                name,
                qualifiers,
                convention,
                resultAttributes,
                result,
                parameters,
                variadic,
                addressSpace,
                changed,
                properties,
                metadata,
                blocks);
    }

    public IrFunction withProperties(List<Property> changed) {
        return new IrFunction(
                name,
                qualifiers,
                convention,
                resultAttributes,
                result,
                parameters,
                variadic,
                addressSpace,
                attributes,
                changed,
                metadata,
                blocks);
    }

    public IrFunction withMetadata(List<Metadata.Attachment> changed) {
        return new IrFunction(
                name,
                qualifiers,
                convention,
                resultAttributes,
                result,
                parameters,
                variadic,
                addressSpace,
                attributes,
                properties,
                changed,
                blocks);
    }

    public IrFunction withBlocks(List<Block> changed) {
        return new IrFunction(
                name,
                qualifiers,
                convention,
                resultAttributes,
                result,
                parameters,
                variadic,
                addressSpace,
                attributes,
                properties,
                metadata,
                changed);
    }

    @Override
    public Type valueType() {
        return signature();
    }

    /** In the order of the text, terminators included. */
    public List<Instruction> instructions() {
        List<Instruction> all = new ArrayList<>();
        for (Block block : blocks) {
            all.addAll(block.instructions());
        }
        return all;
    }

    /** Terminators included. */
    public int instructionCount() {
        int count = 0;
        for (Block block : blocks) {
            count += block.instructions().size();
        }
        return count;
    }
}
