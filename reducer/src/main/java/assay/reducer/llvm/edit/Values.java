package assay.reducer.llvm.edit;

import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** The plain constants that stand in for other values. */
public final class Values {
    private Values() {}

    /** One in every lane, or null for a type that has no such value. */
    public static @Nullable Value one(Type type) {
        return switch (type) {
            case Type.Int integer -> Value.integer(integer, 1);
            case Type.Floating floating -> new Value.Floating(floating, new BigInteger(bitsOfOne(floating), 16));
            case Type.Vector vector
            when !vector.scalable() && one(vector.element()) instanceof Value lane -> splat(vector, lane);
            default -> null;
        };
    }

    /** In the spelling that every release reads. */
    public static Value splat(Type.Vector type, Value lane) {
        return new Value.Aggregate(type, Collections.nCopies(type.count(), lane));
    }

    /** The simplest constant that is safe in a role, or null if there is none. */
    public static @Nullable Value simplest(Type type, Role role) {
        return switch (role) {
            case FREE, MASK -> Value.zero(type);
            case DIVISOR -> one(type);
            case ADDRESS, FIXED -> null;
        };
    }

    private static String bitsOfOne(Type.Floating type) {
        return switch (type) {
            case HALF -> "3c00";
            case BFLOAT -> "3f80";
            case FLOAT -> "3f800000";
            case DOUBLE, PPC_FP128 -> "3ff0000000000000";
            case X86_FP80 -> "3fff8000000000000000";
            case FP128 -> "3fff0000000000000000000000000000";
        };
    }
}
