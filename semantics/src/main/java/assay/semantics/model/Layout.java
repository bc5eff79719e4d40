package assay.semantics.model;

import assay.ir.llvm.DataLayout;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.text.Printer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;

/** How the types of a module divide into lanes and lie in memory. */
public final class Layout {
    /** Past this, one value takes longer to build than any time limit. */
    public static final int MOST_LANES = 1 << 14;

    private static final int MOST_BITS = 1 << 16;

    private final IrModule module;
    private final DataLayout data;
    private final IntSupplier vscale;

    public Layout(IrModule module, IntSupplier vscale) {
        this.module = module;
        this.data = DataLayout.of(module);
        this.vscale = vscale;
    }

    public DataLayout data() {
        return data;
    }

    public Type resolve(Type type) {
        return module.resolve(type);
    }

    public int width(Type scalar) {
        return switch (scalar) {
            case Type.Int integer when integer.bits() <= MOST_BITS -> integer.bits();
            case Type.Floating floating -> floating.bits();
            case Type.Pointer pointer -> data.pointerBits(pointer.addressSpace());
            default -> throw new Unsupported("the type " + Printer.print(scalar));
        };
    }

    public int count(Type.Vector vector) {
        return vector.scalable() ? vector.count() * vscale.getAsInt() : vector.count();
    }

    /** The types of an aggregate's or a vector's members; none for a scalar. */
    public List<Type> members(Type type) {
        return switch (resolve(type)) {
            case Type.Vector vector -> repeated(count(vector), vector.element());
            case Type.Array array -> repeated(array.count(), array.element());
            case Type.Struct struct -> struct.fields();
            default -> List.of();
        };
    }

    public boolean isAggregate(Type type) {
        Type resolved = resolve(type);
        return resolved instanceof Type.Array || resolved instanceof Type.Struct;
    }

    /** The type of each lane of a value. */
    public List<Type> lanes(Type type) {
        if (!isAggregate(type)) {
            return type instanceof Type.Vector ? members(type) : type.equals(Type.VOID) ? List.of() : List.of(type);
        }
        List<Type> lanes = new ArrayList<>();
        for (Type member : members(type)) {
            lanes.addAll(lanes(member));
            requireFew(lanes.size());
        }
        return lanes;
    }

    /** Where a member of an aggregate starts. */
    public long offset(Type aggregate, int member) {
        return resolve(aggregate) instanceof Type.Array array
                ? member * allocSize(array.element())
                : data.fieldOffset(aggregate, member) * scale(aggregate);
    }

    public long storeSize(Type type) {
        if (type instanceof Type.Vector vector) {
            return Math.ceilDiv((long) count(vector) * width(vector.element()), Byte.SIZE);
        }
        return sized(type) * scale(type);
    }

    public long allocSize(Type type) {
        sized(type);
        return data.allocSize(type) * scale(type);
    }

    public long alignment(Type type, long written) {
        sized(type);
        return written != 0 ? written : data.abiAlignment(type);
    }

    private long sized(Type type) {
        try {
            return data.storeSize(type);
        } catch (IllegalArgumentException e) {
            throw new Unsupported("the size of " + Printer.print(type));
        }
    }

    private int scale(Type type) {
        return switch (resolve(type)) {
            case Type.Vector vector -> vector.scalable() ? vscale.getAsInt() : 1;
            case Type.Array array -> scale(array.element());
            case Type.Struct struct ->
                struct.fields().isEmpty() ? 1 : scale(struct.fields().getFirst());
            default -> 1;
        };
    }

    private static List<Type> repeated(long count, Type element) {
        requireFew(count);
        return Collections.nCopies((int) count, element);
    }

    private static void requireFew(long lanes) {
        if (lanes > MOST_LANES) {
            throw new Unsupported("a value of more than " + MOST_LANES + " scalars");
        }
    }
}
