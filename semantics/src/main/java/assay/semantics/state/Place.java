package assay.semantics.state;

import assay.semantics.term.Term;

/**
 * One byte of an object. Its address is known to be {@code phase} past a multiple of {@code align}, wherever the access
 * that names it is defined.
 */
public record Place(Term object, Term offset, long align, long phase) {
    /** The width of sizes, and of the widest offsets. */
    public static final int BITS = 64;

    public Place(Term object, Term offset) {
        this(object, offset, 1, 0);
    }

    public Place plus(long bytes) {
        return bytes == 0 ? this : new Place(object, offset.add(bytes), align, (phase + bytes) & (align - 1));
    }

    public Place plus(Term bytes) {
        return bytes.isConstant()
                ? plus(bytes.value().longValue())
                : new Place(object, offset.add(bytes.resize(offset.width(), false)));
    }

    public Term wideOffset() {
        return offset.resize(BITS, false);
    }

    /** How far this lies past another place in the same object. */
    public Term past(Place start) {
        int bits = Math.max(offset.width(), start.offset.width());
        return offset.resize(bits, false).sub(start.offset.resize(bits, false));
    }

    /** Whether this is one of the {@code size} bytes from {@code start}. */
    public Term isWithin(Place start, Term size) {
        Term same = object.eq(start.object);
        return same.isZero() ? same : same.and(past(start).resize(BITS, false).ult(size));
    }

    /** Whether alignment lets this be the byte {@code distance} past the start. */
    boolean mayBe(Place start, long distance) {
        return ((start.phase + distance - phase) & (Math.min(align, start.align) - 1)) == 0;
    }
}
