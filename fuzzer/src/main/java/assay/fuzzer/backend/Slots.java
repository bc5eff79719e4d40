package assay.fuzzer.backend;

import assay.fuzzer.generate.Dice;
import assay.ir.edit.Lists;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;

/** How values cross to a test program and back: each scalar in a whole number of 8-byte words, lowest byte first. */
final class Slots {
    private Slots() {}

    /** The lanes or fields of a type; none for a scalar. */
    static List<Type> members(Type type) {
        return switch (type) {
            case Type.Vector vector -> Collections.nCopies(vector.count(), vector.element());
            case Type.Array array -> Collections.nCopies((int) array.count(), array.element());
            case Type.Struct struct -> struct.fields();
            default -> List.of();
        };
    }

    /** Whether the type is made of integers and floats alone, and of few enough. */
    static boolean fits(Type type) {
        return switch (type) {
            case Type.Int integer -> integer.bits() <= 256;
            case Type.Floating floating -> floating.bits() <= Long.SIZE;
            case Type.Vector vector -> !vector.scalable() && vector.count() <= 64 && fits(vector.element());
            case Type.Array array ->
                array.count() > 0
                        && array.count() <= 8
                        && fits(array.element())
                        && members(array.element()).size() <= 8;
            case Type.Struct struct ->
                !struct.fields().isEmpty()
                        && struct.fields().size() <= 8
                        && struct.fields().stream().allMatch(Slots::fits);
            default -> false;
        };
    }

    static int bits(Type scalar) {
        return scalar instanceof Type.Floating floating ? floating.bits() : ((Type.Int) scalar).bits();
    }

    static int bytes(Type type) {
        List<Type> members = members(type);
        return members.isEmpty()
                ? Math.ceilDiv(bits(type), Long.SIZE) * Long.BYTES
                : members.stream().mapToInt(Slots::bytes).sum();
    }

    static Value scalar(Type type, BigInteger bits) {
        Value.Int cut = new Value.Int(new Type.Int(bits(type)), bits);
        return type instanceof Type.Floating floating ? new Value.Floating(floating, cut.value()) : cut;
    }

    /** The bits above a value's own are filled with noise, which a callee that relies on them will show. */
    static void write(Value value, ByteBuffer to, Dice noise) {
        if (value instanceof Value.Aggregate aggregate) {
            aggregate.elements().forEach(element -> write(element, to, noise));
            return;
        }
        BigInteger own = value instanceof Value.Floating number ? number.bits() : ((Value.Int) value).value();
        BigInteger bits = own.or(noise.bits(Long.SIZE).shiftLeft(bits(value.type())));
        for (int i = 0; i < bytes(value.type()); i += Long.BYTES) {
            to.putLong(bits.shiftRight(i * Byte.SIZE).longValue());
        }
    }

    static Value read(Type type, ByteBuffer from) {
        if (!members(type).isEmpty()) {
            return new Value.Aggregate(type, Lists.map(members(type), member -> read(member, from)));
        }
        BigInteger bits = BigInteger.ZERO;
        for (int i = 0; i < bytes(type); i += Long.BYTES) {
            bits = bits.or(new Value.Int(Type.I64, BigInteger.valueOf(from.getLong()))
                    .value()
                    .shiftLeft(i * Byte.SIZE));
        }
        return scalar(type, bits);
    }
}
