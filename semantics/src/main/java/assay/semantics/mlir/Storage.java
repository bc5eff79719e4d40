package assay.semantics.mlir;

import assay.ir.edit.Lists;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.mlir.Op;
import assay.ir.mlir.Val;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Memrefs of a fixed shape, and the memory and aggregates that they become in the {@code llvm} dialect. */
final class Storage {
    private static final int COMPUTED_INDEX = Integer.MIN_VALUE;

    private Storage() {}

    /** Null if the operation is not one of these. */
    static @Nullable List<Value> translate(Emitter e, Op op) {
        List<Val> in = op.operands();
        if (op.has("volatile_") || op.numbers("ordering").stream().anyMatch(ordering -> ordering.signum() != 0)) {
            return null;
        }
        return switch (op.name()) {
            case "memref.alloca", "memref.alloc" ->
                List.of(allocate(e, MlirTypes.shape(op.results().getFirst().type())));
            case "memref.dealloc" -> List.of();
            case "memref.load" -> List.of(load(e, op, element(e, in)));
            case "memref.store" -> store(e, in.getFirst(), element(e, in.subList(1, in.size())));
            case "llvm.load" -> List.of(load(e, op, e.use(in.getFirst())));
            case "llvm.store" -> store(e, in.getFirst(), e.use(in.getLast()));
            case "llvm.alloca" ->
                List.of(e.add(new Operation.Alloca(
                        Set.of(), Type.PTR, MlirTypes.of(op.get("elem_type")), e.use(in.getFirst()), 0)));
            case "llvm.getelementptr" -> List.of(address(e, op));
            case "llvm.extractvalue" ->
                List.of(e.add(new Operation.ExtractValue(
                        MlirTypes.of(op.results().getFirst().type()), e.use(in.getFirst()), position(op))));
            case "llvm.insertvalue" ->
                List.of(e.add(new Operation.InsertValue(e.use(in.getFirst()), e.use(in.getLast()), position(op))));
            default -> null;
        };
    }

    /** MLIR has no undef, so what was never stored is poison. */
    private static Value allocate(Emitter e, MlirTypes.Shape shape) {
        Type array = new Type.Array(shape.count(), shape.element());
        Value pointer = e.add(new Operation.Alloca(Set.of(), Type.PTR, array, null, 0));
        e.add(new Operation.Store(Set.of(), new Value.Poison(array), pointer, 1, null));
        return pointer;
    }

    /** The memref and then its indices, each of which must be in bounds. */
    private static Value element(Emitter e, List<Val> operands) {
        MlirTypes.Shape shape = MlirTypes.shape(operands.getFirst().type());
        Value offset = Value.zero(Type.I64);
        for (int i = 0; i < shape.sizes().size(); i++) {
            Value size = Value.integer(Type.I64, shape.sizes().get(i));
            Value index = e.use(operands.get(i + 1));
            e.require(e.compare(IntPredicate.ULT, index, size));
            offset = i == 0 ? index : e.binary(BinaryOp.ADD, e.binary(BinaryOp.MUL, offset, size), index);
        }
        return e.add(new Operation.GetElementPtr(
                Set.of(), Type.PTR, shape.element(), e.use(operands.getFirst()), List.of(offset), null));
    }

    private static Value load(Emitter e, Op op, Value pointer) {
        return e.add(new Operation.Load(
                Set.of(), MlirTypes.of(op.results().getFirst().type()), pointer, 1, null));
    }

    private static List<Value> store(Emitter e, Val value, Value pointer) {
        e.add(new Operation.Store(Set.of(), e.use(value), pointer, 1, null));
        return List.of();
    }

    private static Value address(Emitter e, Op op) {
        Iterator<Value> operands = e.uses(op.operands()).iterator();
        Value base = operands.next();
        List<Value> indices = Lists.map(
                op.numbers("rawConstantIndices"),
                raw -> raw.intValue() == COMPUTED_INDEX ? operands.next() : new Value.Int(Type.I32, raw));
        int bits = op.has("inbounds")
                ? 1
                : op.numbers("noWrapFlags").stream()
                        .mapToInt(BigInteger::intValue)
                        .sum();
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        List<Flag> byBit = List.of(Flag.INBOUNDS, Flag.NUSW, Flag.NUW);
        IntStream.range(0, byBit.size())
                .filter(bit -> (bits >> bit & 1) != 0)
                .forEach(bit -> flags.add(byBit.get(bit)));
        return e.add(
                new Operation.GetElementPtr(flags, Type.PTR, MlirTypes.of(op.get("elem_type")), base, indices, null));
    }

    private static List<Integer> position(Op op) {
        return Lists.map(op.numbers("position"), BigInteger::intValue);
    }
}
