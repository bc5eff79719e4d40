package assay.fuzzer.generate;

import static java.util.Objects.requireNonNull;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Derives, compares and converts pointers. */
final class Pointers {
    private Pointers() {}

    /** A function that uses memory always has a pointer parameter. */
    static Value any(Draft draft) {
        return draft.dice.percent(8)
                ? Allocations.global(draft)
                : requireNonNull(draft.scope.pick(draft.dice, type -> type instanceof Type.Pointer));
    }

    static Place place(Draft draft, Value pointer) {
        return draft.places.getOrDefault(pointer, Place.UNKNOWN);
    }

    static int space(Value pointer) {
        return ((Type.Pointer) pointer.type()).addressSpace();
    }

    static Value derive(Draft draft, Operation operation, Place place) {
        Value pointer = draft.emit(operation);
        draft.places.put(pointer, place);
        return pointer;
    }

    /** Some pointer, as this type. */
    static Value of(Draft draft, Type.Pointer type) {
        Value near = draft.scope.pick(
                draft.dice,
                other -> other instanceof Type.Pointer pointer && pointer.addressSpace() == type.addressSpace());
        return cast(draft, near != null ? near : any(draft), type);
    }

    /** The pointer as one to this type, which takes a cast where pointers are typed. */
    static Value to(Draft draft, Value pointer, Type pointee) {
        return cast(draft, pointer, draft.context.pointer(space(pointer), pointee));
    }

    /** Casts between two spaces go through the flat one, as front ends write them. */
    static Value cast(Draft draft, Value pointer, Type.Pointer type) {
        if (pointer.type().equals(type)) {
            return pointer;
        }
        int from = space(pointer);
        if (from != type.addressSpace() && from != 0 && type.addressSpace() != 0) {
            return cast(draft, cast(draft, pointer, new Type.Pointer(0, type.pointee())), type);
        }
        CastOp op = from == type.addressSpace() ? CastOp.BITCAST : CastOp.ADDRSPACECAST;
        return derive(draft, new Operation.Cast(op, Set.of(), pointer, type), place(draft, pointer));
    }

    /** A boolean about some pointer: which space it is in, or how it compares. */
    static Value test(Draft draft) {
        List<String> tests = draft.context.platform().spaceTests();
        return !tests.isEmpty() && draft.dice.percent(50)
                ? draft.call(
                        draft.dice.pick(tests), Type.I1, cast(draft, any(draft), draft.context.pointer(0, Type.I8)))
                : compare(draft, any(draft));
    }

    static void changeSpace(Draft draft) {
        Value pointer = any(draft);
        int space = space(pointer) != 0 && draft.dice.percent(75)
                ? 0
                : draft.dice.pick(draft.context.platform().spaces());
        Value view = cast(draft, pointer, new Type.Pointer(space, ((Type.Pointer) pointer.type()).pointee()));
        // Code that is unsure of a pointer's space uses the cast only under a condition.
        if (draft.dice.percent(30)) {
            choose(draft, view, 50);
        }
    }

    static void offset(Draft draft) {
        Dice dice = draft.dice;
        Value base = any(draft);
        Place place = place(draft, base);
        Type element = dice.percent(50) ? Type.I8 : draft.type();
        int stride = Place.sizeOf(element);
        int room = Math.max(1, place.size() / stride);
        Type.Int indexType = draft.context.platform().indexType(space(base));
        int number = dice.below(Math.min(room, 5));
        Value index = Constants.of(indexType, number);
        Place result = place.after(number * stride);
        if (dice.percent(25)) {
            int most = Integer.highestOneBit(Math.min(room, 4)) - 1;
            Value variable = Conversions.convert(draft, draft.integer(), indexType);
            index = dice.percent(70)
                    ? Arithmetic.emit(draft, BinaryOp.AND, variable, Constants.of(indexType, most))
                    : variable;
            result = place.after(most * stride).meet(place.after(Math.min(most, 1) * stride));
        } else if (dice.percent(6)) {
            index = Constants.of(indexType, -1);
        }
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        flags.addAll(draft.flagsIf(Feature.GEP_FLAGS, Flag.NUSW, Flag.NUW));
        if (dice.percent(60)) {
            flags.remove(Flag.NUSW);
            flags.add(Flag.INBOUNDS);
        }
        boolean nested = dice.percent(25);
        Type source = nested ? new Type.Array(room, element) : element;
        List<Value> indices = nested ? List.of(Constants.of(indexType, 0), index) : List.of(index);
        Type type = draft.context.pointer(space(base), element);
        derive(draft, new Operation.GetElementPtr(flags, type, source, to(draft, base, source), indices, null), result);
    }

    private static Value beside(Draft draft, Value pointer, int nullChance) {
        Value other = draft.value(pointer.type());
        return other.equals(pointer) || draft.dice.percent(nullChance) ? new Value.Zero(pointer.type()) : other;
    }

    static void choose(Draft draft) {
        choose(draft, any(draft), 15);
    }

    private static void choose(Draft draft, Value pointer, int nullChance) {
        Value other = beside(draft, pointer, nullChance);
        Value condition = Arithmetic.condition(draft, Type.I1);
        boolean swap = draft.dice.percent(50);
        Operation select = new Operation.Select(Set.of(), condition, swap ? other : pointer, swap ? pointer : other);
        // What may be null is tested, not read.
        derive(
                draft,
                select,
                other instanceof Value.Zero
                        ? new Place(0, 1, false, false)
                        : place(draft, pointer).meet(place(draft, other)));
    }

    static Value compare(Draft draft, Value pointer) {
        IntPredicate predicate = draft.dice.percent(75)
                ? draft.dice.oneOf(IntPredicate.EQ, IntPredicate.NE)
                : Arithmetic.predicate(draft.dice);
        return draft.emit(new Operation.ICmp(predicate, Set.of(), pointer, beside(draft, pointer, 40)));
    }

    /** An integer that depends on the pointer. */
    static Value observe(Draft draft, Value pointer) {
        Place place = place(draft, pointer);
        return place.readable() && place.size() > 0 && draft.dice.percent(70)
                ? Accesses.load(draft, pointer, Accesses.fitting(draft, place))
                : compare(draft, pointer);
    }

    static void address(Draft draft) {
        Value pointer = any(draft);
        Type.Int type = draft.context.platform().indexType(space(pointer));
        if (draft.context.has(Feature.PTRMASK) && draft.dice.percent(25)) {
            Value mask = Constants.of(type, -(1L << draft.dice.between(1, 4)));
            Value masked =
                    draft.call("llvm.ptrmask" + Context.suffix(pointer.type(), type), pointer.type(), pointer, mask);
            draft.places.put(masked, place(draft, pointer));
            return;
        }
        boolean bare = draft.context.has(Feature.PTRTOADDR) && draft.dice.percent(30);
        Value address =
                draft.emit(new Operation.Cast(bare ? CastOp.PTRTOADDR : CastOp.PTRTOINT, Set.of(), pointer, type));
        if (draft.dice.percent(15)) {
            draft.emit(new Operation.Cast(
                    CastOp.INTTOPTR, Set.of(), draft.dice.oneOf(address, draft.value(type)), pointer.type()));
        }
    }

    static void assume(Draft draft) {
        if (!draft.context.has(Feature.MUSTPROGRESS)) {
            return;
        }
        Value pointer = any(draft);
        Place place = place(draft, pointer);
        CallSite.Bundle bundle = switch (draft.dice.below(3)) {
            case 0 -> new CallSite.Bundle("nonnull", List.of(pointer));
            case 1 -> new CallSite.Bundle("align", List.of(pointer, Constants.of(Type.I64, place.align())));
            default ->
                new CallSite.Bundle(
                        "dereferenceable", List.of(pointer, Constants.of(Type.I64, Math.max(1, place.size()))));
        };
        CallSite site = draft.context.call("llvm.assume", Type.VOID, List.of(Constants.of(Type.I1, 1)), List.of());
        draft.emit(new Operation.Call(
                Set.of(),
                new CallSite(
                        "", List.of(), site.signature(), site.callee(), site.arguments(), List.of(), List.of(bundle))));
    }
}
