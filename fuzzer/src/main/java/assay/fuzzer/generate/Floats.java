package assay.fuzzer.generate;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.FloatPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.List;
import java.util.Set;

/** Floating-point operators, comparisons, conversions and intrinsics. */
final class Floats {
    private static final List<String> UNARY =
            List.of("fabs", "fabs", "fabs", "fabs", "floor", "ceil", "trunc", "rint", "round", "sqrt");
    private static final int CLASS_BITS = 10;

    private Floats() {}

    static boolean isFloat(Type type) {
        return type.scalar() instanceof Type.Floating;
    }

    static Value any(Draft draft) {
        Value found = draft.scope.pick(draft.dice, Floats::isFloat);
        return found != null ? found : draft.value(draft.swarm.floating());
    }

    /** Only those with an exact meaning: no difference that the others could explain is ever a finding. */
    static Set<Flag> flags(Draft draft) {
        return draft.flags(Flag.NNAN, Flag.NINF, Flag.NSZ);
    }

    static Value arithmetic(Draft draft, Value value) {
        Dice dice = draft.dice;
        if (dice.percent(25)) {
            return draft.context.has(Feature.FNEG) && dice.percent(75)
                    ? draft.emit(new Operation.FNeg(flags(draft), value))
                    : draft.emit(new Operation.Binary(
                            BinaryOp.FSUB, flags(draft), draft.constants.any(value.type()), value));
        }
        BinaryOp op = dice.oneOf(
                BinaryOp.FADD,
                BinaryOp.FADD,
                BinaryOp.FSUB,
                BinaryOp.FSUB,
                BinaryOp.FMUL,
                BinaryOp.FMUL,
                BinaryOp.FDIV);
        Value other = dice.percent(10) ? value : draft.operandBeside(value);
        boolean swap = dice.percent(25);
        return draft.emit(new Operation.Binary(op, flags(draft), swap ? other : value, swap ? value : other));
    }

    static Value compare(Draft draft, Value value) {
        return compare(draft, value, draft.dice.percent(8) ? value : draft.operandBeside(value));
    }

    private static Value compare(Draft draft, Value left, Value right) {
        FloatPredicate predicate = FloatPredicate.values()[draft.dice.between(1, FloatPredicate.values().length - 2)];
        return draft.emit(new Operation.FCmp(predicate, flags(draft), left, right));
    }

    /** A boolean about the value: a comparison, its class, or its sign bit. */
    static Value test(Draft draft, Value value) {
        Dice dice = draft.dice;
        Type result = value.type().withScalar(Type.I1);
        if (draft.context.has(Feature.FLOAT_CLASSES) && dice.percent(15)) {
            int mask = dice.percent(50) ? dice.oneOf(3, 96, 516, 504, 264, 144, 60, 960) : dice.below(1 << CLASS_BITS);
            return draft.call(
                    "llvm.is.fpclass" + Context.suffix(value.type()), result, value, Constants.of(Type.I32, mask));
        }
        if (dice.percent(10)) {
            return Arithmetic.compare(draft, bits(draft, value));
        }
        return compare(draft, dice.percent(20) ? intrinsic(draft, "fabs", value) : value);
    }

    /** Chooses by a test of the value, often between what was compared, as min, max and abs are written. */
    static void select(Draft draft) {
        Dice dice = draft.dice;
        Value value = any(draft);
        Value other = draft.operandBeside(value);
        Value test = switch (dice.below(3)) {
            case 0 -> compare(draft, value, other);
            case 1 -> test(draft, value);
            default -> Arithmetic.condition(draft, value.type().withScalar(Type.I1));
        };
        other = dice.percent(45) ? other : dice.percent(60) ? arithmetic(draft, value) : draft.operandBeside(value);
        boolean swap = dice.percent(50);
        Set<Flag> flags = draft.context.has(Feature.FNEG) ? flags(draft) : Set.of();
        draft.emit(new Operation.Select(flags, test, swap ? other : value, swap ? value : other));
    }

    /** Two tests of one value, joined. */
    static void classify(Draft draft) {
        Value value = any(draft);
        Arithmetic.join(draft, test(draft, value), test(draft, value));
    }

    static void intrinsic(Draft draft) {
        Dice dice = draft.dice;
        Value value = any(draft);
        boolean newer = draft.context.has(Feature.FNEG);
        switch (dice.below(8)) {
            case 0, 1, 2 -> intrinsic(draft, dice.pick(UNARY), value);
            case 3, 4 -> intrinsic(draft, "copysign", draft.operand(value.type()), value);
            case 5, 6 ->
                intrinsic(
                        draft,
                        newer && dice.percent(50) ? dice.oneOf("minimum", "maximum") : dice.oneOf("minnum", "maxnum"),
                        value,
                        draft.operandBeside(value));
            default ->
                intrinsic(
                        draft,
                        dice.oneOf("fma", "fmuladd"),
                        value,
                        draft.operand(value.type()),
                        draft.operand(value.type()));
        }
    }

    private static Value intrinsic(Draft draft, String name, Value... arguments) {
        Type type = arguments[0].type();
        CallSite site = draft.context.call("llvm." + name + Context.suffix(type), type, List.of(arguments), List.of());
        return draft.emit(new Operation.Call(flags(draft), Attributes.onResult(draft, site)));
    }

    static void cast(Draft draft) {
        Dice dice = draft.dice;
        Value value = dice.percent(45) ? draft.integer() : any(draft);
        Type scalar = !isFloat(value.type())
                ? draft.swarm.floating().scalar()
                : dice.percent(50)
                        ? draft.type().scalar()
                        : dice.oneOf(Type.Floating.HALF, Type.Floating.FLOAT, Type.Floating.DOUBLE);
        Conversions.convert(draft, value, value.type().withScalar(scalar));
    }

    /** Between two types of one shape, of which at least one is floating; not always all the way. */
    static Value toward(Draft draft, Value value, Type type) {
        Dice dice = draft.dice;
        int from = Constants.bits(value.type());
        int to = Constants.bits(type);
        if (!isFloat(type)) {
            if (to == 1 || dice.percent(40)) {
                return test(draft, value);
            }
            return dice.percent(40)
                    ? bits(draft, value)
                    : cast(draft, dice.oneOf(CastOp.FPTOSI, CastOp.FPTOUI), value, type);
        }
        if (!isFloat(value.type())) {
            return cast(
                    draft,
                    from == to && dice.percent(30) ? CastOp.BITCAST : dice.oneOf(CastOp.SITOFP, CastOp.UITOFP),
                    value,
                    type);
        }
        return from > to
                ? cast(draft, CastOp.FPTRUNC, value, type)
                : cast(draft, CastOp.FPEXT, value, from == to ? type.withScalar(Type.Floating.FLOAT) : type);
    }

    private static Value bits(Draft draft, Value value) {
        return cast(draft, CastOp.BITCAST, value, value.type().withScalar(new Type.Int(Constants.bits(value.type()))));
    }

    private static Value cast(Draft draft, CastOp op, Value value, Type type) {
        return draft.emit(new Operation.Cast(op, Set.of(), value, type));
    }
}
