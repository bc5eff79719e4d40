package assay.ir.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One instruction.
 *
 * @param name the result's name; null exactly when the type is void
 * @param records the debug records written before it
 */
public record Instruction(
        @Nullable String name, Operation operation, List<Metadata.Attachment> metadata, List<DebugRecord> records) {

    public Instruction(@Nullable String name, Operation operation) {
        this(name, operation, List.of(), List.of());
    }

    /** Such as {@code #dbg_value(i32 %x, !1, !DIExpression(), !2)}, whose kind is {@code dbg_value}. */
    public record DebugRecord(String kind, List<Metadata> operands) {}

    public Instruction withName(@Nullable String changed) {
        return new Instruction(changed, operation, metadata, records);
    }

    public Instruction withOperation(Operation changed) {
        return new Instruction(name, changed, metadata, records);
    }

    public Instruction withMetadata(List<Metadata.Attachment> changed) {
        return new Instruction(name, operation, changed, records);
    }

    public Instruction withRecords(List<DebugRecord> changed) {
        return new Instruction(name, operation, metadata, changed);
    }
}
