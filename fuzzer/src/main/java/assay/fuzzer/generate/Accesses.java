package assay.fuzzer.generate;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.Set;

/** Loads, stores and the memory intrinsics. */
final class Accesses {
    private Accesses() {}

    /** One of the swarm's types if it fits there, else a byte. */
    static Type fitting(Draft draft, Place place) {
        Type type =
                draft.dice.percent(88) ? draft.type() : draft.dice.oneOf(Type.I8, new Type.Int(16), Type.I32, Type.I64);
        return Place.sizeOf(type) <= place.size() ? type : Type.I8;
    }

    private static boolean holdsPointer(Draft draft, Place place) {
        return place.size() >= 8 && draft.dice.percent(7);
    }

    static void load(Draft draft, Value pointer) {
        Place place = Pointers.place(draft, pointer);
        if (place.readable() && place.size() > 0) {
            load(
                    draft,
                    pointer,
                    holdsPointer(draft, place) ? draft.context.pointer(0, Type.I8) : fitting(draft, place));
        }
    }

    static Value load(Draft draft, Value pointer, Type type) {
        Operation load = new Operation.Load(
                Set.of(), type, Pointers.to(draft, pointer, type), align(draft, pointer, type), null);
        return draft.emit(load, Annotations.onLoad(draft, type));
    }

    static void store(Draft draft, Value pointer) {
        Place place = Pointers.place(draft, pointer);
        if (place.writable() && place.size() > 0) {
            store(
                    draft,
                    pointer,
                    draft.operand(
                            holdsPointer(draft, place) ? draft.context.pointer(0, Type.I8) : fitting(draft, place)));
        }
    }

    static void store(Draft draft, Value pointer, Value value) {
        Type type = value.type();
        Operation store = new Operation.Store(
                Set.of(), value, Pointers.to(draft, pointer, type), align(draft, pointer, type), null);
        draft.emit(store, Annotations.onAccess(draft));
    }

    private static int align(Draft draft, Value pointer, Type type) {
        int natural = Math.min(Pointers.place(draft, pointer).align(), Integer.lowestOneBit(Place.sizeOf(type)));
        return draft.dice.percent(75) ? natural : 1;
    }

    static void transfer(Draft draft) {
        Value target = Pointers.any(draft);
        Value source = Pointers.any(draft);
        Place to = Pointers.place(draft, target);
        Place from = Pointers.place(draft, source);
        int room = Math.min(16, Math.min(to.size(), from.size()));
        if (!draft.context.has(Feature.MEMORY_INTRINSICS) || !to.writable() || room <= 0) {
            return;
        }
        int size = draft.dice.percent(60) ? room : draft.dice.between(1, room);
        if (source.equals(target) || !from.readable() || draft.dice.percent(25)) {
            fill(draft, target, size);
        } else {
            copy(draft, draft.dice.percent(65) ? "memcpy" : "memmove", target, source, size);
        }
    }

    static void fill(Draft draft, Value target, int size) {
        Value bytes = Pointers.to(draft, target, Type.I8);
        Value content = draft.dice.percent(40) ? Constants.of(Type.I8, 0) : draft.operand(Type.I8);
        String name = "llvm.memset" + Context.suffix(bytes.type(), Type.I64);
        draft.call(name, Type.VOID, bytes, content, length(draft, size), Constants.of(Type.I1, 0));
    }

    static void copy(Draft draft, String kind, Value target, Value source, int size) {
        Value to = Pointers.to(draft, target, Type.I8);
        Value from = Pointers.to(draft, source, Type.I8);
        String name = "llvm." + kind + Context.suffix(to.type(), from.type(), Type.I64);
        draft.call(name, Type.VOID, to, from, length(draft, size), Constants.of(Type.I1, 0));
    }

    private static Value length(Draft draft, int most) {
        Value constant = Constants.of(Type.I64, most);
        return draft.dice.percent(8) ? Arithmetic.emit(draft, BinaryOp.AND, draft.value(Type.I64), constant) : constant;
    }
}
