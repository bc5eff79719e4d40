package assay.ir.llvm;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Sizes and alignments, by a module's data layout and LLVM's defaults for what that leaves out. Sizes are in bytes
 * unless named otherwise. A scalable vector has its size for a vscale of 1. A size too large for a long is {@link
 * Long#MAX_VALUE}, and asking about a type with no size is an {@link IllegalArgumentException}.
 */
public final class DataLayout {
    /** Each run of a function asks for its layout, and a process meets few. */
    private static final Map<String, LayoutSpecification> PARSED = new ConcurrentHashMap<>();

    public static final DataLayout DEFAULT = parse("", Map.of());

    private final LayoutSpecification specification;
    private final Map<String, Type> types;

    /** Without this, structs that each hold the one before twice would take exponential time. */
    private final Map<String, Fields> namedStructs = new ConcurrentHashMap<>();

    private record Fields(long[] offsets, long size, long align, boolean packed) {}

    private DataLayout(LayoutSpecification specification, Map<String, Type> types) {
        this.specification = specification;
        this.types = types;
    }

    public static DataLayout of(IrModule module) {
        return parse(Objects.requireNonNullElse(module.dataLayout(), ""), module.types());
    }

    /**
     * Reads the string of {@code target datalayout}, or throws {@link IllegalArgumentException}.
     *
     * @param types the bodies of named structs
     */
    public static DataLayout parse(String text, Map<String, Type> types) {
        return new DataLayout(PARSED.computeIfAbsent(text, LayoutSpecification::new), types);
    }

    public boolean isBigEndian() {
        return specification.bigEndian;
    }

    public int pointerBits(int space) {
        return specification.pointer(space).bits();
    }

    /** The width in which {@code getelementptr} computes offsets. */
    public int indexBits(int space) {
        return specification.pointer(space).indexBits();
    }

    public int allocaSpace() {
        return specification.allocaSpace;
    }

    public int programSpace() {
        return specification.programSpace;
    }

    public int globalSpace() {
        return specification.globalSpace;
    }

    public long sizeInBits(Type type) {
        return switch (type) {
            case Type.Int integer -> integer.bits();
            case Type.Floating floating -> floating.bits();
            case Type.Pointer pointer -> pointerBits(pointer.addressSpace());
            case Type.Vector vector -> times(vector.count(), sizeInBits(vector.element()));
            case Type.Simple simple when simple.text().equals("x86_mmx") -> 64;
            case Type.Array _, Type.Struct _, Type.Named _ -> times(storeSize(type), Byte.SIZE);
            case Type.Simple _, Type.Signature _ -> throw unsized(type);
        };
    }

    /** The bytes that a store may overwrite. */
    public long storeSize(Type type) {
        if (type instanceof Type.Array array) {
            return times(array.count(), allocSize(array.element()));
        }
        return isStruct(type) ? fields(type).size() : Math.ceilDiv(sizeInBits(type), Byte.SIZE);
    }

    /** The distance between two elements of an array. */
    public long allocSize(Type type) {
        return alignUp(storeSize(type), abiAlignment(type));
    }

    public long abiAlignment(Type type) {
        return alignment(type, true);
    }

    public long preferredAlignment(Type type) {
        return alignment(type, false);
    }

    /** Where a field starts in a literal or named struct. */
    public long fieldOffset(Type struct, int field) {
        return fields(struct).offsets()[field];
    }

    private long alignment(Type type, boolean abi) {
        if (type instanceof Type.Array array) {
            return alignment(array.element(), abi);
        }
        if (isStruct(type)) {
            Fields fields = fields(type);
            return fields.packed() && abi ? 1 : Math.max(fields.align(), specification.aggregate.get(abi));
        }
        LayoutSpecification.Alignment given = switch (type) {
            case Type.Int integer -> specification.integer(integer.bits());
            case Type.Pointer pointer ->
                specification.pointer(pointer.addressSpace()).alignment();
            case Type.Floating floating -> specification.floats.get((long) floating.bits());
            default -> specification.vectors.get(sizeInBits(type));
        };
        return given != null ? given.get(abi) : Long.highestOneBit(2 * storeSize(type) - 1);
    }

    private static boolean isStruct(Type type) {
        return type instanceof Type.Struct || type instanceof Type.Named;
    }

    private Fields fields(Type type) {
        if (type instanceof Type.Named named) {
            Fields fields = namedStructs.get(named.name());
            if (fields == null) {
                fields = fields(types.getOrDefault(named.name(), Type.OPAQUE));
                namedStructs.put(named.name(), fields);
            }
            return fields;
        }
        if (!(type instanceof Type.Struct struct)) {
            throw unsized(type);
        }
        long[] offsets = new long[struct.fields().size()];
        long size = 0;
        long align = 1;
        for (int i = 0; i < offsets.length; i++) {
            Type field = struct.fields().get(i);
            long natural = abiAlignment(field);
            long fieldAlign = struct.packed() ? 1 : natural;
            offsets[i] = alignUp(size, fieldAlign);
            size = plus(offsets[i], alignUp(storeSize(field), natural));
            align = Math.max(align, fieldAlign);
        }
        return new Fields(offsets, alignUp(size, align), align, struct.packed());
    }

    private static long alignUp(long size, long align) {
        return plus(size, -size & (align - 1));
    }

    private static long plus(long a, long b) {
        return a + b < 0 ? Long.MAX_VALUE : a + b;
    }

    private static long times(long a, long b) {
        return Math.unsignedMultiplyHigh(a, b) != 0 || a * b < 0 ? Long.MAX_VALUE : a * b;
    }

    private static IllegalArgumentException unsized(Type type) {
        return new IllegalArgumentException("no size is known for " + type);
    }
}
