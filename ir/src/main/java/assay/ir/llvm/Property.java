package assay.ir.llvm;

/** A clause of a symbol's definition that is not an attribute. */
public sealed interface Property {
    /** As written, such as {@code section ".text"} or {@code align 16}. */
    record Text(String text) implements Property {}

    /** Membership of a comdat. A bare {@code comdat} is read as the symbol's own name. */
    record Comdat(String name) implements Property {}

    /** {@code personality}, {@code prefix} or {@code prologue}. */
    record Operand(String keyword, Value value) implements Property {}
}
