package assay.fuzzer.generate;

import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** New objects: on the stack, on the heap and in globals. */
final class Allocations {
    private static final int GLOBAL_BYTES = 16;

    private Allocations() {}

    static void any(Draft draft) {
        if (draft.dice.percent(85)) {
            stack(draft);
        } else {
            heap(draft);
        }
    }

    private static void stack(Draft draft) {
        Dice dice = draft.dice;
        Type type = switch (dice.below(4)) {
            case 0 -> Composites.aggregateType(draft);
            case 1 -> new Type.Array(dice.oneOf(4, 8, 16), Type.I8);
            default -> draft.type();
        };
        Place place = new Place(Place.sizeOf(type), dice.oneOf(1, 4, 8, 16), true, true);
        Type.Pointer pointerType = draft.context.pointer(draft.context.platform().stackSpace, type);
        Value slot =
                Pointers.derive(draft, new Operation.Alloca(Set.of(), pointerType, type, null, place.align()), place);
        boolean scoped = dice.percent(20);
        if (scoped) {
            lifetime(draft, "start", slot);
        }
        initialise(draft, slot, type);
        if (scoped && dice.percent(60)) {
            draft.grow(dice.between(1, 4));
            lifetime(draft, "end", slot);
            draft.places.put(slot, new Place(0, 1, false, false));
        }
    }

    private static void lifetime(Draft draft, String edge, Value slot) {
        Value bytes = Pointers.to(draft, slot, Type.I8);
        draft.call(
                "llvm.lifetime." + edge + Context.suffix(bytes.type()), Type.VOID, Constants.of(Type.I64, -1), bytes);
    }

    /** Mostly, since what is read from fresh memory is undef, and hides everything that it touches. */
    private static void initialise(Draft draft, Value pointer, Type type) {
        if (draft.dice.percent(8)) {
            return;
        }
        Place place = Pointers.place(draft, pointer);
        if (Composites.fields(type).isEmpty()) {
            Accesses.store(draft, pointer, draft.operand(type));
        } else if (!draft.context.has(Feature.MEMORY_INTRINSICS)
                || (type instanceof Type.Struct && draft.dice.percent(60))) {
            Accesses.store(
                    draft, pointer, type instanceof Type.Struct ? Composites.fill(draft, type) : new Value.Zero(type));
        } else if (draft.dice.percent(50)) {
            Accesses.fill(draft, pointer, place.size());
        } else {
            Value source = Pointers.any(draft);
            boolean fits =
                    !source.equals(pointer) && Pointers.place(draft, source).size() >= place.size();
            Accesses.copy(
                    draft, "memcpy", pointer, fits ? source : global(draft), Math.min(place.size(), GLOBAL_BYTES));
        }
    }

    private static void heap(Draft draft) {
        Platform platform = draft.context.platform();
        // GPU targets have no C library, so these would be unknown functions there.
        if (!platform.spaceTests().isEmpty()) {
            return;
        }
        Type.Int sizeType = platform.indexType(0);
        Type.Pointer type = draft.context.pointer(0, Type.I8);
        int size = draft.dice.oneOf(4, 8, 16);
        Value bytes = Constants.of(sizeType, size);
        boolean zeroed = draft.dice.percent(40);
        Value block = zeroed
                ? draft.call("calloc", type, Constants.of(sizeType, 1), bytes)
                : draft.call("malloc", type, bytes);
        Place place = new Place(size, 1, true, true);
        draft.places.put(block, place);
        if (!zeroed) {
            initialise(draft, block, new Type.Array(size, Type.I8));
        }
        draft.grow(draft.dice.below(4));
        if (draft.dice.percent(15)) {
            draft.places.put(draft.call("realloc", type, block, Constants.of(sizeType, 2L * size)), place);
        } else if (draft.dice.percent(60)) {
            draft.call("free", Type.VOID, block);
        } else {
            return;
        }
        draft.places.put(block, new Place(0, 1, false, false));
    }

    /** One of the module's few globals, declared on first use. */
    static Value global(Draft draft) {
        boolean constant = draft.dice.percent(35);
        int space = draft.context.platform().spaceTests().isEmpty() ? 0 : 1;
        String name = constant ? "table" : "g" + draft.dice.below(2);
        Type type = new Type.Array(GLOBAL_BYTES / 4, Type.I32);
        Value content = new Value.Aggregate(
                type,
                LongStream.of(1, -2, 0x01020304, 0)
                        .mapToObj(number -> Constants.of(Type.I32, number))
                        .toList());
        draft.context
                .symbols()
                .putIfAbsent(
                        name,
                        new GlobalVariable(
                                name, List.of(), space, false, constant, type, content, 8, List.of(), List.of(),
                                List.of()));
        Value global = new Value.Global(draft.context.pointer(space, type), name);
        draft.places.put(global, new Place(GLOBAL_BYTES, 8, true, !constant));
        return global;
    }
}
