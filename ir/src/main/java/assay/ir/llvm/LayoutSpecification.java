package assay.ir.llvm;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** What a data layout string says, on top of LLVM's defaults. Parts that affect no size are passed over. */
final class LayoutSpecification {
    private static final String DEFAULTS =
            "i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-p:64:64";

    final Map<Long, Alignment> floats = new HashMap<>();
    final Map<Long, Alignment> vectors = new HashMap<>();

    Alignment aggregate = new Alignment(1, 8);
    boolean bigEndian;
    int allocaSpace;
    int programSpace;
    int globalSpace;

    private final NavigableMap<Integer, Alignment> integers = new TreeMap<>();
    private final Map<Integer, Pointer> pointers = new HashMap<>();

    /** In bytes. */
    record Alignment(long abi, long preferred) {
        long get(boolean wantAbi) {
            return wantAbi ? abi : preferred;
        }
    }

    record Pointer(int bits, int indexBits, Alignment alignment) {}

    LayoutSpecification(String text) {
        for (String part : (text.isEmpty() ? DEFAULTS : DEFAULTS + "-" + text).split("-")) {
            try {
                read(part);
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new IllegalArgumentException("'" + part + "' is not a valid part of a data layout", e);
            }
        }
    }

    Pointer pointer(int space) {
        return Objects.requireNonNull(pointers.getOrDefault(space, pointers.get(0)));
    }

    /** That of the next listed width, or of the widest. */
    Alignment integer(int bits) {
        Map.Entry<Integer, Alignment> wider = integers.ceilingEntry(bits);
        return (wider != null ? wider : integers.lastEntry()).getValue();
    }

    private void read(String part) {
        String[] fields = part.substring(1).split(":");
        switch (part.charAt(0)) {
            case 'e', 'E' -> bigEndian = part.charAt(0) == 'E';
            case 'A' -> allocaSpace = number(fields[0]);
            case 'P' -> programSpace = number(fields[0]);
            case 'G' -> globalSpace = number(fields[0]);
            case 'i' -> integers.put(number(fields[0]), alignment(fields, 1));
            case 'f' -> floats.put((long) number(fields[0]), alignment(fields, 1));
            case 'v' -> vectors.put((long) number(fields[0]), alignment(fields, 1));
            case 'a' -> aggregate = alignment(fields, 1);
            case 'p' -> readPointer(fields);
            case 'n', 'm', 'S', 'F', 's' -> {}
            default -> throw new IllegalArgumentException();
        }
    }

    private void readPointer(String[] fields) {
        // From LLVM 22, letters before the space mark pointers that are unstable or have external state.
        String digits = fields[0].replace("u", "").replace("e", "");
        int space = digits.isEmpty() ? 0 : number(digits);

        int bits = number(fields[1]);
        int indexBits = fields.length > 4 ? number(fields[4]) : bits;
        if (indexBits == 0 || indexBits > bits) {
            throw new IllegalArgumentException();
        }
        pointers.put(space, new Pointer(bits, indexBits, alignment(fields, 2)));
    }

    private static Alignment alignment(String[] fields, int at) {
        long abi = bytes(fields[at]);
        return new Alignment(abi, at + 1 < fields.length ? bytes(fields[at + 1]) : abi);
    }

    private static long bytes(String field) {
        int bits = number(field);
        if (bits % Byte.SIZE != 0 || Integer.bitCount(bits) > 1) {
            throw new IllegalArgumentException();
        }
        return Math.max(1, bits / Byte.SIZE);
    }

    private static int number(String field) {
        int number = Integer.parseInt(field);
        if (number >= 1 << 24) {
            throw new IllegalArgumentException();
        }
        return number;
    }
}
