package assay.fuzzer.generate;

import static java.util.Objects.requireNonNull;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.Set;

/** Turns values of one type into another, and folds loose ends into one result. */
final class Conversions {
    private Conversions() {}

    static void cast(Draft draft) {
        Value value = requireNonNull(draft.scope.pick(draft.dice, type -> type.scalar() instanceof Type.Int));
        Type scalar = draft.type().scalar();
        if (scalar.equals(value.type().scalar())) {
            int bits = Constants.bits(scalar);
            scalar = new Type.Int(draft.dice.oneOf(1, Math.max(1, bits / 2), Math.min(128, bits * 2)));
        }
        convert(draft, value, value.type().withScalar(scalar));
    }

    /** From any value that the generator makes, to a number or a vector of them. */
    static Value convert(Draft draft, Value value, Type type) {
        if (value.type().equals(type)) {
            return value;
        }
        if (value.type() instanceof Type.Pointer) {
            return convert(draft, Pointers.observe(draft, value), type);
        }
        if (!Composites.fields(value.type()).isEmpty()) {
            return convert(draft, Composites.field(draft, value), type);
        }
        if (!value.type().withScalar(type.scalar()).equals(type)) {
            return convert(draft, reshape(draft, value, type), type);
        }
        if (Floats.isFloat(type) || Floats.isFloat(value.type())) {
            return convert(draft, Floats.toward(draft, value, type), type);
        }
        if (Constants.bits(type) < Constants.bits(value.type())) {
            Set<Flag> flags = draft.flagsIf(Feature.TRUNC_FLAGS, Flag.NUW, Flag.NSW);
            return draft.emit(new Operation.Cast(CastOp.TRUNC, flags, value, type));
        }
        return draft.dice.percent(55)
                ? draft.emit(new Operation.Cast(CastOp.ZEXT, draft.flagsIf(Feature.NNEG, Flag.NNEG), value, type))
                : draft.emit(new Operation.Cast(CastOp.SEXT, Set.of(), value, type));
    }

    private static Value reshape(Draft draft, Value value, Type shape) {
        if (!(shape instanceof Type.Vector wanted)) {
            return Composites.extract(draft, value);
        }
        if (value.type() instanceof Type.Vector) {
            return Composites.shuffle(draft, value, wanted.count());
        }
        Value vector = draft.constants.any(wanted.withScalar(value.type()));
        return draft.emit(
                new Operation.InsertElement(vector, value, Constants.of(Type.I32, draft.dice.below(wanted.count()))));
    }

    /** A value that depends on both, and is seldom poison when neither is. */
    static Value combine(Draft draft, Value left, Value right) {
        BinaryOp op = Floats.isFloat(left.type())
                ? draft.dice.oneOf(BinaryOp.FADD, BinaryOp.FSUB, BinaryOp.FMUL)
                : left.type().scalar().equals(Type.I1)
                        ? draft.dice.oneOf(BinaryOp.XOR, BinaryOp.AND, BinaryOp.OR)
                        : draft.dice.oneOf(BinaryOp.XOR, BinaryOp.ADD, BinaryOp.SUB, BinaryOp.OR);
        return draft.emit(new Operation.Binary(op, Set.of(), left, right));
    }

    /** A value of this type that depends on whatever has been left unused since the mark. */
    static Value gather(Draft draft, int mark, Type type) {
        if (type instanceof Type.Pointer) {
            return draft.value(type);
        }
        Value total = null;
        for (Value loose : draft.scope.unusedSince(mark)) {
            if (total != null && loose.type().equals(Type.I1) && draft.dice.percent(60)) {
                total = Arithmetic.select(draft, loose, total, draft.operandBeside(total));
            } else {
                Value part = convert(draft, loose, type);
                total = total == null ? part : combine(draft, total, part);
            }
        }
        Value result = total == null ? draft.operand(type) : total;
        draft.scope.use(result);
        return result;
    }
}
