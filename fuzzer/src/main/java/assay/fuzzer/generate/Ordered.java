package assay.fuzzer.generate;

import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.List;
import java.util.Set;

/** What a compiler must keep in order: volatile and atomic accesses, fences, and calls that may throw. */
final class Ordered {
    static final String PERSONALITY = "__gxx_personality_v0";

    private Ordered() {}

    static void access(Draft draft) {
        Dice dice = draft.dice;
        Value any = Pointers.any(draft);
        Place place = Pointers.place(draft, any);
        if (!place.readable() || !place.writable() || place.size() <= 0) {
            return;
        }
        int size = Integer.highestOneBit(Math.min(Math.min(place.size(), place.align()), dice.oneOf(1, 2, 4)));
        Type type = new Type.Int(size * Byte.SIZE);
        Value pointer = Pointers.to(draft, any, type);
        Set<Flag> flags = dice.percent(20) ? Set.of(Flag.VOLATILE) : Set.of();
        Operation.Atomicity both = ordering(dice.oneOf("monotonic", "acquire", "release", "acq_rel", "seq_cst"));
        draft.emit(
                switch (dice.below(8)) {
                    case 0 -> new Operation.Load(Set.of(Flag.VOLATILE), type, pointer, size, null);
                    case 1 -> new Operation.Store(Set.of(Flag.VOLATILE), draft.operand(type), pointer, size, null);
                    case 2 ->
                        new Operation.Load(
                                flags,
                                type,
                                pointer,
                                size,
                                ordering(dice.oneOf("unordered", "monotonic", "acquire", "seq_cst")));
                    case 3 ->
                        new Operation.Store(
                                flags,
                                draft.operand(type),
                                pointer,
                                size,
                                ordering(dice.oneOf("unordered", "monotonic", "release", "seq_cst")));
                    case 4 -> new Operation.Fence(ordering(dice.oneOf("acquire", "release", "seq_cst")));
                    case 5 ->
                        new Operation.CmpXchg(
                                flags, pointer, draft.operand(type), draft.operand(type), both, "monotonic", 0);
                    default ->
                        new Operation.AtomicRmw(
                                flags,
                                dice.oneOf("xchg", "add", "sub", "and", "or", "xor", "nand", "max", "umin"),
                                pointer,
                                draft.operand(type),
                                both,
                                0);
                });
    }

    private static Operation.Atomicity ordering(String name) {
        return new Operation.Atomicity(name, null);
    }

    /** The handler works a little, then returns or throws again. */
    static void invoke(Draft draft) {
        if (!draft.mayBranch() || !draft.context.platform().spaceTests().isEmpty()) {
            return;
        }
        Type.Pointer bytes = draft.context.pointer(0, Type.I8);
        Value argument = draft.dice.percent(60) ? draft.value(bytes) : draft.integer();
        CallSite site = draft.context.call(
                "may_throw" + Context.suffix(argument.type()), Type.VOID, List.of(argument), List.of());
        draft.personality =
                draft.context.call(PERSONALITY, Type.I32, List.of(), List.of()).callee();
        String normal = draft.newLabel();
        String handler = draft.newLabel();
        draft.end(new Operation.Invoke(site, normal, handler));
        draft.begin(handler);
        int mark = draft.scope.enter();
        boolean rethrows = draft.dice.percent(50);
        List<Operation.Clause> clauses =
                rethrows ? List.of() : List.of(new Operation.Clause(false, new Value.Zero(bytes)));
        Value caught = draft.emit(
                new Operation.LandingPad(new Type.Struct(List.of(bytes, Type.I32), false), rethrows, clauses));
        draft.scope.leave(mark);
        draft.grow(draft.dice.below(3));
        if (rethrows) {
            draft.end(new Operation.Resume(caught));
        } else {
            ControlFlow.leave(draft, mark);
        }
        draft.scope.leave(mark);
        draft.begin(normal);
    }
}
