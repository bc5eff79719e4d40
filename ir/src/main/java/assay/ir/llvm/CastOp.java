package assay.ir.llvm;

/** The conversions, each named as its keyword. */
public enum CastOp {
    TRUNC,
    ZEXT,
    SEXT,
    FPTRUNC,
    FPEXT,
    FPTOUI,
    FPTOSI,
    UITOFP,
    SITOFP,
    PTRTOINT,
    PTRTOADDR,
    INTTOPTR,
    BITCAST,
    ADDRSPACECAST
}
