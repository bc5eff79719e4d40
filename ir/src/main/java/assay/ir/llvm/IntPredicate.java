package assay.ir.llvm;

/** The conditions of {@code icmp}, each named as its keyword. */
public enum IntPredicate {
    EQ,
    NE,
    UGT,
    UGE,
    ULT,
    ULE,
    SGT,
    SGE,
    SLT,
    SLE
}
