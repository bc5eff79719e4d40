package assay.ir.llvm;

/** The largest input that is read. Past these, the parser refuses at once. */
public final class Limits {
    public static final int FILE_BYTES = 1 << 30;

    /** How deep types, constants and inline metadata may nest. */
    public static final int NESTING = 256;

    /** The same as LLVM's own. */
    public static final int INTEGER_BITS = 1 << 23;

    /** Reading a decimal number takes quadratic time. This is enough for any value of 65,536 bits. */
    public static final int LITERAL_DIGITS = 20_000;

    private Limits() {}
}
