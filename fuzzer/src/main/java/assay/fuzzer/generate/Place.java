package assay.fuzzer.generate;

import assay.ir.llvm.Type;

/**
 * What the generator expects of the memory at a pointer, so that most accesses are defined. It is a guess, and
 * nothing but the share of undefined functions depends on it.
 *
 * @param size the bytes from the pointer to the end of its object
 */
record Place(int size, int align, boolean readable, boolean writable) {
    static final Place ARGUMENT = new Place(32, 16, true, true);
    static final Place UNKNOWN = new Place(4, 1, true, true);

    Place after(int offset) {
        return new Place(
                size - offset, offset == 0 ? align : Math.min(align, Integer.lowestOneBit(offset)), readable, writable);
    }

    Place meet(Place other) {
        return new Place(
                Math.min(size, other.size),
                Math.min(align, other.align),
                readable && other.readable,
                writable && other.writable);
    }

    /** About the size of a type, in bytes. */
    static int sizeOf(Type type) {
        return switch (type) {
            case Type.Int integer -> powerOfTwo((integer.bits() + 7) / 8);
            case Type.Vector vector -> powerOfTwo((vector.count() * Constants.bits(vector) + 7) / 8);
            case Type.Floating floating -> floating.bits() / 8;
            case Type.Pointer _ -> 8;
            default -> Composites.fields(type).stream().mapToInt(Place::sizeOf).sum();
        };
    }

    private static int powerOfTwo(int bytes) {
        return Integer.highestOneBit(2 * bytes - 1);
    }
}
