package assay.ir.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A global variable. A declaration has no initializer.
 *
 * @param align 0 if none was written
 * @param properties section, comdat, code model and the like
 */
public record GlobalVariable(
        String name,
        List<String> qualifiers,
        int addressSpace,
        boolean externallyInitialized,
        boolean constant,
        Type valueType,
        @Nullable Value initializer,
        long align,
        List<Property> properties,
        List<Metadata.Attachment> metadata,
        List<Attribute> attributes)
        implements Symbol {
    public GlobalVariable withName(String changed) {
        return new GlobalVariable(
                changed,
                qualifiers,
                addressSpace,
                externallyInitialized,
                constant,
                valueType,
                initializer,
                align,
                properties,
                metadata,
                attributes);
    }

    public GlobalVariable withQualifiers(List<String> changed) {
        return new GlobalVariable(
                name,
                changed,
                addressSpace,
                externallyInitialized,
                constant,
                valueType,
                initializer,
                align,
                properties,
                metadata,
                attributes);
    }

    public GlobalVariable withInitializer(@Nullable Value changed) {
        return new GlobalVariable(
                name,
                qualifiers,
                addressSpace,
                externallyInitialized,
                constant,
                valueType,
                changed,
                align,
                properties,
                metadata,
                attributes);
    }

    public GlobalVariable withProperties(List<Property> changed) {
        return new GlobalVariable(
                name,
                qualifiers,
                addressSpace,
                externallyInitialized,
                constant,
                valueType,
                initializer,
                align,
                changed,
                metadata,
                attributes);
    }

    public GlobalVariable withMetadata(List<Metadata.Attachment> changed) {
        return new GlobalVariable(
                name,
                qualifiers,
                addressSpace,
                externallyInitialized,
                constant,
                valueType,
                initializer,
                align,
                properties,
                changed,
                attributes);
    }

    public GlobalVariable withAttributes(List<Attribute> changed) {
        return new GlobalVariable(
                name,
                qualifiers,
                addressSpace,
                externallyInitialized,
                constant,
                valueType,
                initializer,
                align,
                properties,
                metadata,
                changed);
    }
}
