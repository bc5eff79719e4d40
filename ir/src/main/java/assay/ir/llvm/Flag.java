package assay.ir.llvm;

/** A keyword that changes what an operation means, in the order that LLVM prints them. */
public enum Flag {
    INBOUNDS,
    NUSW,
    NUW,
    NSW,
    EXACT,
    DISJOINT,
    NNEG,
    SAMESIGN,
    FAST,
    REASSOC,
    NNAN,
    NINF,
    NSZ,
    ARCP,
    CONTRACT,
    AFN,
    WEAK,
    VOLATILE,
    INALLOCA,
    SWIFTERROR,
    TAIL,
    MUSTTAIL,
    NOTAIL;

    /** Whether it is written before {@code call}. */
    public boolean isTailKind() {
        return this == TAIL || this == MUSTTAIL || this == NOTAIL;
    }
}
