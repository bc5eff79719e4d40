package assay.ir.llvm;

/** The conditions of {@code fcmp}, each named as its keyword. */
public enum FloatPredicate {
    FALSE,
    OEQ,
    OGT,
    OGE,
    OLT,
    OLE,
    ONE,
    ORD,
    UNO,
    UEQ,
    UGT,
    UGE,
    ULT,
    ULE,
    UNE,
    TRUE
}
