package assay.fuzzer.generate;

import assay.ir.edit.Lists;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Counted loops that carry a value, and perhaps walk an array. Most end within a few dozen trips. */
final class Loops {
    private final Draft draft;
    private final Dice dice;
    private final Type.Int type;
    private final Type carriedType;
    private final boolean regular;
    private final Value start;
    private final Value step;
    private final Value bound;
    private final IntPredicate predicate;
    private final int trips;

    private Loops(Draft draft) {
        this.draft = draft;
        dice = draft.dice;
        type = dice.percent(30)
                ? dice.oneOf(Type.I32, Type.I64)
                : new Type.Int(Math.max(4, Constants.bits(draft.type())));
        carriedType = draft.result instanceof Type.Floating ? draft.result : draft.type();
        regular = dice.percent(70);
        trips = type.bits() < 6 ? 7 : dice.oneOf(3, 7, 7, 15, 15, 31);
        Value count = dice.percent(40)
                ? Constants.of(type, dice.between(1, trips))
                : Arithmetic.emit(draft, BinaryOp.AND, draft.value(type), Constants.of(type, trips));
        if (!regular) {
            start = draft.operand(type);
            step = dice.percent(80) ? Constants.of(type, dice.oneOf(1, 1, -1, -1, 2, 3, -2, 4)) : draft.operand(type);
            bound = dice.percent(40) ? Arithmetic.emit(draft, BinaryOp.ADD, start, count) : draft.operand(type);
            predicate = Arithmetic.predicate(dice);
        } else if (dice.percent(75)) {
            start = Constants.of(type, 0);
            step = Constants.of(type, dice.oneOf(1, 1, 1, 2));
            bound = count;
            predicate = dice.oneOf(IntPredicate.ULT, IntPredicate.SLT);
        } else {
            start = count;
            step = Constants.of(type, -1);
            bound = Constants.of(type, 0);
            predicate = IntPredicate.SGT;
        }
    }

    static void any(Draft draft) {
        if (draft.mayBranch()) {
            Loops loop = new Loops(draft);
            switch (draft.dice.below(12)) {
                case 0 -> loop.withTwoEntries();
                case 1, 2, 3 -> loop.testedFirst();
                default -> loop.testedLast();
            }
        }
    }

    /** The counter and the carried value at one point. */
    private record State(Value counter, Value carried, String block) {}

    private void testedLast() {
        String head = draft.newLabel();
        State before = new State(start, draft.operand(carriedType), draft.end(new Operation.Jump(head)));
        State now = open(head);
        State next = body(now);
        String exit = draft.newLabel();
        Value again = Arithmetic.compare(draft, predicate, dice.percent(80) ? next.counter() : now.counter(), bound);
        close(
                now,
                before,
                new State(next.counter(), next.carried(), draft.end(new Operation.Branch(again, head, exit), hints())));
        draft.begin(exit);
        draft.scope.release(dice.percent(80) ? next.carried() : now.carried());
    }

    private void testedFirst() {
        String head = draft.newLabel();
        String body = draft.newLabel();
        String exit = draft.newLabel();
        State before = new State(start, draft.operand(carriedType), draft.end(new Operation.Jump(head)));
        State now = open(head);
        draft.end(new Operation.Branch(Arithmetic.compare(draft, predicate, now.counter(), bound), body, exit));
        draft.begin(body);
        int mark = draft.scope.enter();
        State next = body(now);
        close(now, before, new State(next.counter(), next.carried(), draft.end(new Operation.Jump(head), hints())));
        draft.scope.leave(mark);
        draft.begin(exit);
        draft.scope.release(now.carried());
    }

    /** Irreducible: control may come in at either half. */
    private void withTwoEntries() {
        String first = draft.newLabel();
        String second = draft.newLabel();
        String exit = draft.newLabel();
        Value initial = draft.operand(carriedType);
        State before = new State(
                start, initial, draft.end(new Operation.Branch(Arithmetic.condition(draft, Type.I1), first, second)));
        int mark = draft.scope.enter();
        State top = open(first);
        State half = body(top);
        draft.end(new Operation.Jump(second));
        draft.scope.leave(mark);
        State middle = open(second);
        close(middle, before, half);
        draft.end(new Operation.Branch(Arithmetic.compare(draft, predicate, middle.counter(), bound), first, exit));
        close(top, before, middle);
        draft.begin(exit);
        draft.scope.release(middle.carried());
    }

    private State open(String label) {
        draft.begin(label);
        return new State(
                draft.emit(new Operation.Phi(Set.of(), type, List.of())),
                draft.emit(new Operation.Phi(Set.of(), carriedType, List.of())),
                label);
    }

    private void close(State phis, State one, State other) {
        for (Function<State, Value> part : List.<Function<State, Value>>of(State::counter, State::carried)) {
            List<Operation.Incoming> incoming = Stream.of(one, other)
                    .map(from -> new Operation.Incoming(part.apply(from), from.block()))
                    .toList();
            incoming.forEach(edge -> draft.scope.use(edge.value()));
            draft.replace(
                    part.apply(phis),
                    new Operation.Phi(Set.of(), part.apply(phis).type(), incoming));
        }
    }

    private State body(State now) {
        draft.scope.use(now.carried());
        int mark = draft.scope.enter();
        Value element = draft.swarm.memory() && regular ? element(now.counter()) : null;
        if (element != null && Pointers.place(draft, element).readable()) {
            Accesses.load(draft, element, Accesses.fitting(draft, Pointers.place(draft, element)));
        }
        draft.grow(dice.between(1, 4));
        if (element != null && dice.percent(60)) {
            Accesses.store(draft, dice.percent(50) ? element : element(now.counter()));
        }
        Value part = Conversions.gather(draft, mark, carriedType);
        Value carried = dice.percent(20) ? part : Conversions.combine(draft, now.carried(), part);
        Value counter = draft.emit(new Operation.Binary(
                BinaryOp.ADD,
                regular ? draft.flags(Flag.NSW) : Arithmetic.flags(draft, BinaryOp.ADD),
                now.counter(),
                step));
        return new State(counter, carried, draft.label());
    }

    /** The address of an array's element, as wide as lets every trip stay inside the object. */
    private Value element(Value counter) {
        Value base = Pointers.any(draft);
        Place place = Pointers.place(draft, base);
        int size = Math.clamp(
                Integer.highestOneBit(Math.max(1, place.size() / (trips + 1))), 1, Place.sizeOf(draft.type()));
        Type element = new Type.Int(size * Byte.SIZE);
        Value index =
                Conversions.convert(draft, counter, draft.context.platform().indexType(Pointers.space(base)));
        Type pointer = draft.context.pointer(Pointers.space(base), element);
        Operation address = new Operation.GetElementPtr(
                Set.of(Flag.INBOUNDS), pointer, element, Pointers.to(draft, base, element), List.of(index), null);
        Value result = Pointers.derive(draft, address, place.meet(new Place(size, size, true, true)));
        draft.scope.use(result);
        return result;
    }

    /** Cost models leave loops this short alone unless they are told otherwise. */
    private List<Metadata.Attachment> hints() {
        List<Metadata> hints = switch (dice.below(5)) {
            case 0, 1 ->
                List.of(
                        hint("vectorize.enable", Value.integer(Type.I1, 1)),
                        hint("vectorize.width", Value.integer(Type.I32, dice.oneOf(2, 4))),
                        hint("interleave.count", Value.integer(Type.I32, dice.oneOf(1, 1, 2))));
            case 2 -> List.of(hint("unroll.count", Value.integer(Type.I32, dice.oneOf(2, 3, 4))));
            default -> List.of();
        };
        if (hints.isEmpty()) {
            return List.of();
        }
        Metadata.Ref self = new Metadata.Ref(draft.context.metadata().size());
        draft.context.metadata().put(self.id(), new Metadata.Tuple(Lists.concat(List.<Metadata>of(self), hints), true));
        return List.of(new Metadata.Attachment("llvm.loop", self));
    }

    private static Metadata hint(String name, Value value) {
        return new Metadata.Tuple(List.of(new Metadata.Text("llvm.loop." + name), new Metadata.Constant(value)), false);
    }
}
