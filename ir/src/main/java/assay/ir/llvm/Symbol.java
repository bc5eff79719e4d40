package assay.ir.llvm;

import java.util.List;

/** Something that a module names with {@code @}. */
public sealed interface Symbol permits IrFunction, GlobalVariable, Alias {
    String name();

    /** The type of what it points to. */
    Type valueType();

    int addressSpace();

    List<Property> properties();

    List<Metadata.Attachment> metadata();

    /**
     * The keywords that precede it, as written: linkage, preemption, visibility, storage class, {@code
     * thread_local(...)}, and {@code unnamed_addr} or {@code local_unnamed_addr} (which a function writes later).
     */
    List<String> qualifiers();

    /** Whether no other module can name it. */
    default boolean isLocal() {
        return qualifiers().contains("internal") || qualifiers().contains("private");
    }
}
