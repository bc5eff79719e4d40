package assay.semantics.term;

/** The operators. Division by zero and oversized shifts mean what they do in SMT-LIB. */
public enum Op {
    CONSTANT,
    /** A variable, or an uninterpreted function of its operands. */
    APPLY,
    NOT,
    /** Two or more operands, in order of age, as are those of XOR, ADD and MUL. */
    AND,
    XOR,
    ADD,
    MUL,
    UDIV,
    UREM,
    SDIV,
    SREM,
    SHL,
    LSHR,
    ASHR,
    EQ,
    ULT,
    SLT,
    UMUL_OVERFLOWS,
    SMUL_OVERFLOWS,
    ITE,
    /** The high part, then the low part. */
    CONCAT,
    EXTRACT,
    SEXT,
    POPCOUNT,
    LEADING_ZEROS,
    TRAILING_ZEROS,
    REVERSE,
    /** One of {@link FloatOp}. */
    FLOAT
}
