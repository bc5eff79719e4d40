package assay.ir.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type. Two types are the same exactly when they are equal as records. */
public sealed interface Type extends Lanewise {
    Type VOID = new Simple("void");
    Type LABEL = new Simple("label");
    Type METADATA = new Simple("metadata");
    Type TOKEN = new Simple("token");

    /** The body of a named struct that has none. */
    Type OPAQUE = new Simple("opaque");

    Int I1 = new Int(1);
    Int I8 = new Int(8);
    Int I32 = new Int(32);
    Int I64 = new Int(64);
    Pointer PTR = new Pointer(0, null);

    record Int(int bits) implements Type {}

    /** The floating-point types, each named as its keyword. */
    enum Floating implements Type {
        HALF(16),
        BFLOAT(16),
        FLOAT(32),
        DOUBLE(64),
        X86_FP80(80),
        FP128(128),
        PPC_FP128(128);

        private final int bits;

        Floating(int bits) {
            this.bits = bits;
        }

        public int bits() {
            return bits;
        }
    }

    /** A pointer. Only the typed pointers of older releases have a pointee. */
    record Pointer(int addressSpace, @Nullable Type pointee) implements Type {}

    record Vector(int count, boolean scalable, Type element) implements Type {}

    record Array(long count, Type element) implements Type {}

    record Struct(List<Type> fields, boolean packed) implements Type {}

    /** A struct that the module defines: see {@link IrModule#resolve}. */
    record Named(String name) implements Type {}

    record Signature(Type result, List<Type> parameters, boolean variadic) implements Type {}

    /** A type with no parts that Assay looks at, as written: {@code void}, {@code x86_amx}, {@code target("x")}. */
    record Simple(String text) implements Type {}
}
