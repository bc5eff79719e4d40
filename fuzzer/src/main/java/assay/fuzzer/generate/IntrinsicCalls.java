package assay.fuzzer.generate;

import assay.ir.llvm.CallSite;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls of the integer intrinsics. */
final class IntrinsicCalls {
    private enum Shape {
        UNARY,
        UNARY_WITH_FLAG,
        BINARY,
        SHIFT,
        FUNNEL,
        SCALED,
        THREE_WAY
    }

    private record Family(Shape shape, @Nullable Feature needs, int weight, String names) {}

    private static final List<Family> FAMILIES = Stream.of(
                    new Family(Shape.UNARY, null, 3, "ctpop ctpop bswap bitreverse"),
                    new Family(Shape.UNARY_WITH_FLAG, null, 3, "ctlz cttz"),
                    new Family(Shape.UNARY_WITH_FLAG, Feature.MIN_MAX, 2, "abs"),
                    new Family(Shape.BINARY, Feature.MIN_MAX, 6, "smin smax umin umax"),
                    new Family(Shape.BINARY, Feature.SATURATING, 4, "sadd.sat uadd.sat ssub.sat usub.sat"),
                    new Family(Shape.SHIFT, Feature.SATURATING_SHIFTS, 1, "sshl.sat ushl.sat"),
                    new Family(Shape.FUNNEL, Feature.FUNNEL_SHIFTS, 2, "fshl fshr"),
                    new Family(Shape.THREE_WAY, Feature.THREE_WAY, 2, "scmp ucmp"),
                    new Family(
                            Shape.SCALED,
                            Feature.FIXED_POINT,
                            1,
                            "smul.fix umul.fix smul.fix.sat umul.fix.sat sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat"))
            .flatMap(family -> Collections.nCopies(family.weight(), family).stream())
            .toList();

    private IntrinsicCalls() {}

    static void any(Draft draft) {
        Dice dice = draft.dice;
        Family family = dice.pick(FAMILIES);
        String name = dice.oneOf(family.names().split(" "));
        Value value = draft.integer();
        Type type = value.type();
        int bits = Constants.bits(type);
        if ((family.needs() != null && !draft.context.has(family.needs()))
                || (name.equals("bswap") && bits % 16 != 0)) {
            return;
        }
        List<Value> arguments = switch (family.shape()) {
            case UNARY -> List.of(value);
            case UNARY_WITH_FLAG -> List.of(value, Constants.of(Type.I1, dice.percent(35) ? 1 : 0));
            case BINARY, THREE_WAY ->
                dice.percent(80)
                        ? List.of(value, draft.operandBeside(value))
                        : List.of(draft.operandBeside(value), value);
            case SHIFT -> List.of(value, Arithmetic.shiftAmount(draft, type));
            case FUNNEL -> List.of(value, dice.percent(40) ? value : draft.operand(type), draft.operand(type));
            case SCALED -> List.of(value, draft.constants.divisor(type), Constants.of(Type.I32, dice.below(bits)));
        };
        boolean threeWay = family.shape() == Shape.THREE_WAY;
        Type result = threeWay ? type.withScalar(new Type.Int(Math.max(2, Constants.bits(draft.type())))) : type;
        String callee = "llvm." + name + (threeWay ? Context.suffix(result, type) : Context.suffix(type));
        CallSite site = draft.context.call(callee, result, arguments, List.of());
        draft.emit(new Operation.Call(Set.of(), Attributes.onResult(draft, site)));
    }

    static void overflow(Draft draft) {
        Value value = draft.integer();
        Type type = value.type();
        if (type instanceof Type.Vector && !draft.context.has(Feature.VECTOR_OVERFLOW)) {
            return;
        }
        String name = draft.dice.oneOf("sadd", "uadd", "ssub", "usub", "smul", "umul");
        Type result = new Type.Struct(List.of(type, type.withScalar(Type.I1)), false);
        Value pair = draft.call(
                "llvm." + name + ".with.overflow" + Context.suffix(type), result, value, draft.operandBeside(value));
        draft.dice.subset(List.of(0, 1), 70).forEach(index -> Composites.field(draft, pair, index));
    }

    static void reduce(Draft draft) {
        if (draft.context.has(Feature.REDUCTIONS)) {
            Value vector = Composites.vector(draft);
            String name = draft.dice.oneOf("add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax");
            draft.call(
                    "llvm.vector.reduce." + name + Context.suffix(vector.type()),
                    vector.type().scalar(),
                    vector);
        }
    }
}
