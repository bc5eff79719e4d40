package assay.ir.llvm;

import java.util.List;

/** An {@code alias}, or an {@code ifunc} whose target is its resolver. */
public record Alias(
        String name,
        List<String> qualifiers,
        boolean ifunc,
        Type valueType,
        Value target,
        List<Property> properties,
        List<Metadata.Attachment> metadata)
        implements Symbol {
    @Override
    public int addressSpace() {
        return ((Type.Pointer) target.type()).addressSpace();
    }
}
