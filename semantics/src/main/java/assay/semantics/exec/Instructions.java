package assay.semantics.exec;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.FloatPredicate;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.memory.Addressing;
import assay.semantics.memory.Allocations;
import assay.semantics.memory.Captures;
import assay.semantics.memory.Ordered;
import assay.semantics.memory.Pointers;
import assay.semantics.memory.SpaceCasts;
import assay.semantics.model.Lane;
import assay.semantics.model.Packing;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Floats;
import assay.semantics.ops.Integers;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Markers;
import assay.semantics.state.Run;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Sends each operation to its meaning. */
final class Instructions {
    private Instructions() {}

    /** Any instruction but a phi, a pad or a terminator. */
    static List<Lane> run(Frame frame, Instruction instruction) {
        Run run = frame.run;
        return switch (instruction.operation()) {
            case Operation.Call call -> Calls.call(frame, instruction, call.site(), call.flags());
            case Operation.Alloca alloca -> {
                String name = Objects.requireNonNull(instruction.name());
                Lane count = alloca.count() == null ? null : frame.scalar(alloca.count());
                yield List.of(Allocations.stack(
                        run, alloca, "%" + name, count, frame.body.markers().getOrDefault(name, Markers.NONE)));
            }
            case Operation.Load load ->
                Annotations.ofMetadata(
                        run, instruction, load.type(), Ordered.load(run, load, frame.scalar(load.pointer())));
            case Operation.Store store -> {
                Ordered.store(run, store, frame.use(store.value()), frame.scalar(store.pointer()));
                yield Annotations.ofMetadata(run, instruction, Type.VOID, List.of());
            }
            case Operation.Fence fence -> {
                Ordered.fence(run, fence.atomicity());
                yield List.of();
            }
            case Operation.CmpXchg exchange -> Updates.exchange(frame, exchange);
            case Operation.AtomicRmw update -> Updates.modify(frame, update);
            case Operation.VaArg next -> Variadics.next(frame, next);
            default -> compute(run, instruction.operation(), frame::use);
        };
    }

    /** An operation that needs only its operands, as those of constant expressions do. */
    static List<Lane> compute(Run run, Operation operation, Function<Value, List<Lane>> use) {
        return switch (operation) {
            case Operation.Binary(BinaryOp op, Set<Flag> flags, Value left, Value right) ->
                Lanes.zip(
                        use.apply(left),
                        use.apply(right),
                        (a, b) -> op.isFloating()
                                ? Floats.binary(run, op, flags, left.type().scalar(), a, b)
                                : Integers.binary(run, op, flags, a, b));
            case Operation.FNeg(Set<Flag> flags, Value value) ->
                Lanes.map(
                        use.apply(value),
                        lane -> Floats.negate(run, flags, value.type().scalar(), lane));
            case Operation.ICmp(IntPredicate predicate, Set<Flag> flags, Value left, Value right) ->
                Lanes.zip(
                        use.apply(left),
                        use.apply(right),
                        (a, b) -> left.type().scalar() instanceof Type.Pointer pointer
                                ? Pointers.compare(run, predicate, flags, a, b, pointer.addressSpace())
                                : Integers.compare(predicate, flags, a, b));
            case Operation.FCmp(FloatPredicate predicate, Set<Flag> flags, Value left, Value right) ->
                Lanes.zip(
                        use.apply(left),
                        use.apply(right),
                        (a, b) -> Floats.compare(
                                run, predicate, flags, left.type().scalar(), a, b));
            case Operation.Cast cast -> cast(run, cast, use.apply(cast.value()));
            case Operation.Select select ->
                Floats.passed(
                        run,
                        select.flags(),
                        select.type(),
                        Lanes.select(
                                use.apply(select.condition()),
                                use.apply(select.ifTrue()),
                                use.apply(select.ifFalse())));
            case Operation.Freeze freeze -> {
                List<Lane> value = use.apply(freeze.value());
                Captures.doubtIndeterminate(run, freeze.type(), value, false);
                yield Lanes.freeze(run, value);
            }
            case Operation.ExtractElement(Value vector, Value index) ->
                List.of(Lanes.extract(use.apply(vector), use.apply(index).getFirst()));
            case Operation.InsertElement(Value vector, Value element, Value index) ->
                Lanes.insert(
                        use.apply(vector),
                        use.apply(element).getFirst(),
                        use.apply(index).getFirst());
            case Operation.ShuffleVector(Value left, Value right, Value mask) ->
                Lanes.shuffle(run, use.apply(left), use.apply(right), use.apply(mask));
            case Operation.ExtractValue(Type type, Value aggregate, List<Integer> indices) -> {
                int start = Lanes.start(run.layout, aggregate.type(), indices);
                yield use.apply(aggregate)
                        .subList(start, start + run.layout.lanes(type).size());
            }
            case Operation.InsertValue(Value aggregate, Value element, List<Integer> indices) ->
                Lanes.replace(
                        use.apply(aggregate), Lanes.start(run.layout, aggregate.type(), indices), use.apply(element));
            case Operation.GetElementPtr address -> Addressing.compute(run, address, use);
            case Operation.Pad _ -> throw new Unsupported("funclets");
            case Operation.Phi _,
                    Operation.LandingPad _,
                    Operation.Terminator _,
                    Operation.Call _,
                    Operation.Alloca _,
                    Operation.Load _,
                    Operation.Store _,
                    Operation.Fence _,
                    Operation.CmpXchg _,
                    Operation.AtomicRmw _,
                    Operation.VaArg _ -> throw new IllegalArgumentException(operation + " needs a frame");
        };
    }

    private static List<Lane> cast(Run run, Operation.Cast cast, List<Lane> lanes) {
        Type from = cast.value().type().scalar();
        Type to = cast.type().scalar();
        int width = run.layout.width(to);
        if (cast.op() == CastOp.BITCAST) {
            return Packing.regroup(lanes, width, run.layout.data().isBigEndian());
        }
        return Lanes.map(lanes, lane -> switch (cast.op()) {
            case TRUNC, ZEXT, SEXT, BITCAST -> Integers.resize(lane, width, cast.op() == CastOp.SEXT, cast.flags());
            case PTRTOINT, PTRTOADDR ->
                Pointers.toNumber(run, lane, Pointers.space(from), width, cast.op() == CastOp.PTRTOINT);
            case INTTOPTR -> Pointers.fromNumber(run, lane, Pointers.space(to));
            case ADDRSPACECAST -> SpaceCasts.cast(run, lane, Pointers.space(from), Pointers.space(to));
            case FPTRUNC, FPEXT, FPTOUI, FPTOSI, UITOFP, SITOFP ->
                Floats.convert(run, cast.op(), cast.flags(), from, to, lane);
        });
    }
}
