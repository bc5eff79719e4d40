package assay.ir.analysis;

import assay.ir.edit.Flags;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Limits;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What types have inside, and which operations are well typed, given a module's named structs. */
public final class TypeRules {
    private final Map<String, Type> types;
    private final Set<String> sized = new HashSet<>();
    private final Map<String, Integer> depths = new HashMap<>();

    /** The map is read at each question, so it may still grow. */
    public TypeRules(Map<String, Type> types) {
        this.types = types;
    }

    /** Whether an operand can have this type. */
    public static boolean isValue(Type type) {
        return !(type instanceof Type.Signature || type.equals(Type.VOID));
    }

    /** What is wrong with the types or the flags of an operation, or null. */
    public @Nullable String check(Operation operation) {
        for (Flag flag : operation.flags()) {
            if (!Flags.allowed(operation).contains(flag)) {
                return "'" + flag.name().toLowerCase(Locale.ROOT) + "' does not apply to this operation";
            }
        }
        return OperationRules.check(this, operation);
    }

    static @Nullable String checkRanges(List<Attribute> attributes, Type type) {
        for (Attribute attribute : attributes) {
            if (attribute instanceof Attribute.Range range
                    && !range.low().type().equals(type.scalar())) {
                return "a range of " + Printer.print(range.low().type()) + " does not apply to " + Printer.print(type);
            }
        }
        return null;
    }

    public Type resolve(Type type) {
        return type instanceof Type.Named named ? types.getOrDefault(named.name(), Type.OPAQUE) : type;
    }

    /** The type of a struct's field, or of any element of an array or vector. Null if there is none. */
    public @Nullable Type member(Type aggregate, long index) {
        Type body = resolve(aggregate);
        if (body instanceof Type.Struct struct) {
            return index >= 0 && index < struct.fields().size()
                    ? struct.fields().get((int) index)
                    : null;
        }
        if (body instanceof Type.Array array) {
            return array.element();
        }
        return body instanceof Type.Vector vector ? vector.element() : null;
    }

    /** The type that {@code extractvalue} gives, or null if the indices do not fit. */
    public @Nullable Type member(Type aggregate, List<Integer> indices) {
        Type type = aggregate;
        for (int index : indices) {
            if (type == null
                    || type instanceof Type.Vector
                    || (type instanceof Type.Array array && Long.compareUnsigned(index, array.count()) >= 0)) {
                return null;
            }
            type = member(type, index);
        }
        return type;
    }

    /** The type that {@code getelementptr} gives, or null if its operands do not fit. */
    public @Nullable Type addressType(Type source, Type base, List<Value> indices) {
        if (!(base.scalar() instanceof Type.Pointer pointer)
                || (pointer.pointee() != null && !pointer.pointee().equals(source))
                || !(indices.isEmpty() || isSized(source))) {
            return null;
        }
        Type shape = base;
        Type indexed = source;
        for (int i = 0; i < indices.size() && indexed != null; i++) {
            Type type = indices.get(i).type();
            if (!(type.scalar() instanceof Type.Int)) {
                return null;
            }
            if (type instanceof Type.Vector) {
                if (shape instanceof Type.Vector && !OperationRules.sameShape(shape, type)) {
                    return null;
                }
                shape = type;
            }
            indexed = i == 0 ? source : member(indexed, fieldNumber(indices.get(i)));
        }
        if (indexed == null) {
            return null;
        }
        return shape.withScalar(
                pointer.pointee() == null ? pointer : new Type.Pointer(pointer.addressSpace(), indexed));
    }

    /** The field that an index selects in a struct: a constant i32, or a splat of one. Otherwise -1. */
    public static long fieldNumber(Value index) {
        if (!index.type().scalar().equals(Type.I32)) {
            return -1;
        }
        if (index instanceof Value.Int integer) {
            return integer.value().longValue();
        }
        if (index instanceof Value.Aggregate lanes && new HashSet<>(lanes.elements()).size() == 1) {
            return fieldNumber(lanes.elements().getFirst());
        }
        if (index instanceof Value.Splat splat) {
            return fieldNumber(splat.element());
        }
        return index instanceof Value.Zero ? 0 : -1;
    }

    /** Whether values of the type can be kept in memory. */
    public boolean isSized(Type type) {
        return isSized(type, 0);
    }

    private boolean isSized(Type type, int depth) {
        if (depth > 2 * Limits.NESTING) {
            return false;
        }
        if (type instanceof Type.Named named) {
            if (!sized.contains(named.name()) && isSized(resolve(type), depth + 1)) {
                sized.add(named.name());
            }
            return sized.contains(named.name());
        }
        if (type instanceof Type.Struct struct) {
            for (Type field : struct.fields()) {
                if (!isSized(field, depth + 1)) {
                    return false;
                }
            }
            return true;
        }
        if (type instanceof Type.Simple simple) {
            return simple.text().startsWith("x86_") || simple.text().startsWith("target");
        }
        return type instanceof Type.Array array
                ? isSized(array.element(), depth + 1)
                : !(type instanceof Type.Signature);
    }

    /** Whether the type contains itself, or nests past the limit once names are replaced by their bodies. */
    public boolean nestsTooDeep(Type type) {
        return depth(type, 0) > Limits.NESTING;
    }

    private int depth(Type type, int above) {
        if (above > Limits.NESTING) {
            return above;
        }
        if (type instanceof Type.Named named) {
            Integer known = depths.get(named.name());
            int depth = known != null ? known : depth(resolve(type), above);
            depths.put(named.name(), depth);
            return depth;
        }
        int deepest = type instanceof Type.Array array ? depth(array.element(), above + 1) : 0;
        if (type instanceof Type.Struct struct) {
            for (int i = 0; i < struct.fields().size() && deepest <= Limits.NESTING; i++) {
                deepest = Math.max(deepest, depth(struct.fields().get(i), above + 1));
            }
        }
        return deepest + 1;
    }
}
