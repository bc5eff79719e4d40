package assay.semantics.model;

import assay.semantics.term.Term;
import assay.semantics.term.Terms;

/** The numbering of objects. What a caller can name has few bits, so that it visibly differs from all the rest. */
public final class Origin {
    public static final int BITS = 24;
    public static final int OUTSIDE_BITS = 12;
    /** Null, and what is derived from it: no access is valid. */
    public static final int NONE = 0;
    /** Globals are numbered from 1 up to below this. */
    public static final int GLOBALS = 0xe00;
    /** This plus k marks a stored byte of which only k bits belong to the value. */
    public static final int PARTIAL = 0xff8;
    /** A byte of a number. */
    public static final int NUMBER = 1 << OUTSIDE_BITS;
    /** Made from a number: it belongs to whatever object is at its address. */
    public static final int WILD = NUMBER + 1;
    /** The first of the objects that the function allocates. */
    public static final int LOCAL = 1 << (BITS - 1);

    private Origin() {}

    public static Term of(Terms terms, int number) {
        return terms.constant(BITS, number);
    }

    public static Term isLocal(Term object) {
        return object.isNegative();
    }
}
