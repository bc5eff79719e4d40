package assay.fuzzer.generate;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.List;

/** Calls of the C library, mostly on short constant strings, where a compiler can work them out. */
final class Library {
    /**
     * A name, then a letter for the result and for each parameter: s is a string, d a destination, c a character, n a
     * size, and i an int.
     */
    private static final List<String> FUNCTIONS = List.of(
            "strlen:ns",
            "strnlen:nsn",
            "strcmp:iss",
            "strncmp:issn",
            "memcmp:issn",
            "bcmp:issn",
            "strchr:ssc",
            "strrchr:ssc",
            "memchr:sscn",
            "strstr:sss",
            "strspn:nss",
            "strcspn:nss",
            "strpbrk:sss",
            "strcpy:dds",
            "stpcpy:dds",
            "strncpy:ddsn",
            "abs:ii",
            "ffs:ii",
            "isdigit:ic",
            "isascii:ii",
            "toascii:ii");

    private static final List<String> TEXTS = List.of("", "a", "ab", "abc", "abab", "b\0a", "a\u00ff");

    private Library() {}

    static void call(Draft draft) {
        Platform platform = draft.context.platform();
        if (!platform.spaceTests().isEmpty()) {
            return;
        }
        String[] entry = draft.dice.pick(FUNCTIONS).split(":");
        Value[] arguments = entry[1].substring(1)
                .chars()
                .mapToObj(letter -> argument(draft, letter))
                .toArray(Value[]::new);
        Type type = switch (entry[1].charAt(0)) {
            case 'n' -> platform.indexType(0);
            case 'i' -> Type.I32;
            default -> draft.context.pointer(0, Type.I8);
        };
        Value result = draft.call(entry[0], type, arguments);
        if (type instanceof Type.Pointer) {
            // It may be null, so it is only compared.
            draft.places.put(result, new Place(0, 1, false, false));
        } else if (entry[0].endsWith("cmp") || entry[0].startsWith("is")) {
            // C promises only the sign, or only whether it is zero.
            Arithmetic.compare(
                    draft, draft.dice.oneOf(IntPredicate.EQ, IntPredicate.NE), result, Constants.of(type, 0));
        }
    }

    private static Value argument(Draft draft, int letter) {
        Dice dice = draft.dice;
        Type size = draft.context.platform().indexType(0);
        return switch (letter) {
            case 's' -> dice.percent(65) ? text(draft) : draft.value(draft.context.pointer(0, Type.I8));
            case 'd' -> draft.value(draft.context.pointer(0, Type.I8));
            case 'c' ->
                dice.percent(50) ? Constants.of(Type.I32, dice.oneOf(0, 97, 98, 99, 255)) : small(draft, Type.I32, 255);
            case 'n' -> dice.percent(75) ? Constants.of(size, dice.below(4)) : small(draft, size, 3);
            default -> draft.value(Type.I32);
        };
    }

    private static Value small(Draft draft, Type type, int mask) {
        return Arithmetic.emit(draft, BinaryOp.AND, draft.value(type), Constants.of(type, mask));
    }

    private static Value text(Draft draft) {
        int index = draft.dice.below(TEXTS.size());
        String bytes = TEXTS.get(index) + "\0";
        Type.Array type = new Type.Array(bytes.length(), Type.I8);
        String name = "text" + index;
        draft.context
                .symbols()
                .putIfAbsent(
                        name,
                        new GlobalVariable(
                                name,
                                List.of(),
                                0,
                                false,
                                true,
                                type,
                                new Value.Bytes(type, bytes),
                                1,
                                List.of(),
                                List.of(),
                                List.of()));
        Value global = new Value.Global(draft.context.pointer(0, type), name);
        draft.places.put(global, new Place(bytes.length(), 1, true, false));
        return Pointers.to(draft, global, Type.I8);
    }
}
