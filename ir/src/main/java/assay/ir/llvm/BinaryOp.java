package assay.ir.llvm;

/** The operators with two operands of one type, each named as its keyword. */
public enum BinaryOp {
    ADD,
    SUB,
    MUL,
    UDIV,
    SDIV,
    UREM,
    SREM,
    SHL,
    LSHR,
    ASHR,
    AND,
    OR,
    XOR,
    FADD,
    FSUB,
    FMUL,
    FDIV,
    FREM;

    public boolean isFloating() {
        return compareTo(FADD) >= 0;
    }
}
