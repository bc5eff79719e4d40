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
        implements Symbol {}
