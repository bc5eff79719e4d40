package assay.semantics.libc;

import assay.ir.llvm.Type;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Invocation;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A function of the library.
 *
 * @param signature the result, a colon, and the parameters: {@code v} void, {@code i} any integer, {@code n} a size,
 *     {@code f} a float, {@code p} a pointer, {@code s} a string that is always read, {@code r} memory that may be
 *     read, {@code w} memory that may be read and written, and {@code .} for more arguments
 * @param pure whether it only touches what its arguments point to, and always returns
 * @param applies whether the model covers a call, which is otherwise one of unknown code
 */
public record Routine(String signature, boolean pure, Predicate<Invocation> applies, Builtin body) {
    static Routine pure(String signature, Builtin body) {
        return new Routine(signature, true, _ -> true, body);
    }

    /** Whether a declaration has the type that LLVM expects. */
    public boolean fits(Type.Signature declared) {
        String letters = signature.replace(":", "").replace(".", "");
        List<Type> types = Stream.concat(Stream.of(declared.result()), declared.parameters().stream())
                .toList();
        return declared.variadic() == signature.endsWith(".")
                && types.size() == letters.length()
                && IntStream.range(0, types.size()).allMatch(i -> switch (letters.charAt(i)) {
                    case 'v' -> types.get(i).equals(Type.VOID);
                    case 'i', 'n' ->
                        types.get(i) instanceof Type.Int(int bits) && bits >= Short.SIZE && bits <= Long.SIZE;

                    case 'f' ->
                        types.get(i) instanceof Type.Floating && types.stream().allMatch(types.get(i)::equals);
                    default -> types.get(i) instanceof Type.Pointer;
                });
    }
}
