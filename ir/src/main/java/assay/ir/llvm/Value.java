package assay.ir.llvm;

import java.math.BigInteger;
import java.util.List;

/** An operand. Names carry no sigil, quotes or escapes; see {@link Names} for unnamed values. */
public sealed interface Value {
    Type type();

    static Int integer(Type.Int type, long value) {
        return new Int(type, BigInteger.valueOf(value));
    }

    /** The value whose bits are all 0, in the form that the parser gives it. */
    static Value zero(Type type) {
        if (type instanceof Type.Int integer) {
            return new Int(integer, BigInteger.ZERO);
        }
        return type instanceof Type.Floating floating ? new Floating(floating, BigInteger.ZERO) : new Zero(type);
    }

    /** An argument or an instruction's result. */
    record Local(Type type, String name) implements Value {}

    /** The address of a function, variable or alias. */
    record Global(Type type, String name) implements Value {}

    /** An integer, kept unsigned whichever sign it is given with. */
    record Int(Type.Int type, BigInteger value) implements Value {
        public Int {
            if (value.signum() < 0 || value.bitLength() > type.bits()) {
                value = value.and(BigInteger.ONE.shiftLeft(type.bits()).subtract(BigInteger.ONE));
            }
        }

        public BigInteger signed() {
            return value.testBit(type.bits() - 1) ? value.subtract(BigInteger.ONE.shiftLeft(type.bits())) : value;
        }
    }

    /** A floating-point constant, as the bits that a bitcast to an integer would give. */
    record Floating(Type.Floating type, BigInteger bits) implements Value {}

    /** {@code zeroinitializer}, {@code null} or {@code none}, as the type demands. */
    record Zero(Type type) implements Value {}

    record Undef(Type type) implements Value {}

    record Poison(Type type) implements Value {}

    /** A constant vector, array or struct. */
    record Aggregate(Type type, List<Value> elements) implements Value {}

    record Splat(Type.Vector type, Value element) implements Value {}

    /** A {@code c"..."} array. Each char is one byte. */
    record Bytes(Type.Array type, String bytes) implements Value {}

    /** A constant expression. */
    record Expression(Operation operation) implements Value {
        @Override
        public Type type() {
            return operation.type();
        }
    }

    record BlockAddress(Type type, String function, String block) implements Value {}

    /** {@code dso_local_equivalent @f} and {@code no_cfi @f} with one operand, or {@code ptrauth (...)}. */
    record Wrapped(Type type, String keyword, List<Value> operands) implements Value {}

    /** Inline assembly, as written from the word {@code asm} to the end of the constraints. */
    record Assembly(Type type, String text) implements Value {}

    /** Metadata passed to an intrinsic. */
    record Meta(Metadata metadata) implements Value {
        @Override
        public Type type() {
            return Type.METADATA;
        }
    }
}
