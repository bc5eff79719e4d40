package assay.ir.llvm;

import org.jspecify.annotations.Nullable;

/** An attribute of a function, a parameter, a result or a call. */
public sealed interface Attribute {
    String name();

    /** A bare word, such as {@code noundef}. */
    record Word(String name) implements Attribute {}

    /** {@code align 8}, {@code dereferenceable(8)} and others with a single number. */
    record Sized(String name, long value) implements Attribute {}

    /** {@code byval(i32)} and others with a type. */
    record Typed(String name, Type type) implements Attribute {}

    /** {@code range(i8 1, 5)}: from low up to but excluding high, wrapping. */
    record Range(Value.Int low, Value.Int high) implements Attribute {
        @Override
        public String name() {
            return "range";
        }
    }

    /** Any other with parentheses, such as {@code memory(argmem: read)}, with what is between them as written. */
    record Compound(String name, String arguments) implements Attribute {}

    /** {@code "key"} or {@code "key"="value"}. */
    record Quoted(String name, @Nullable String value) implements Attribute {}

    /** {@code #0}, named by its number: see {@link IrModule#expand}. */
    record Group(String name) implements Attribute {}
}
