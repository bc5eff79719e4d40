package assay.semantics.mlir;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.mlir.Op;
import assay.ir.text.Printer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operations of {@code arith}, {@code index}, {@code ub} and {@code llvm} that compute integers. */
final class Arithmetic {
    /** The three dialects' spellings of one operation. */
    private static final Map<String, String> NAMES = names(
            "add addi",
            "sub subi",
            "mul muli",
            "and andi",
            "or ori",
            "xor xori",
            "shl shli",
            "lshr shrui shru",
            "ashr shrsi shrs",
            "udiv divui divu",
            "sdiv divsi divs",
            "urem remui remu",
            "srem remsi rems",
            "smax maxsi maxs intr.smax",
            "smin minsi mins intr.smin",
            "umax maxui maxu intr.umax",
            "umin minui minu intr.umin",
            "ceildivs ceildivsi",
            "ceildivu ceildivui",
            "floordivs floordivsi",
            "icmp cmpi cmp",
            "trunc trunci",
            "sext extsi index_cast casts",
            "zext extui index_castui castu",
            "constant bool.constant mlir.constant",
            "poison mlir.poison");

    private static final List<String> PREDICATES = List.of("eq ne slt sle sgt sge ult ule ugt uge".split(" "));

    private Arithmetic() {}

    /** Null if the operation is not one of these. */
    static @Nullable List<Value> translate(Emitter e, Op op) {
        if (!op.name().matches("(arith|index|ub|llvm)\\..*") || op.results().isEmpty()) {
            return null;
        }
        String written = op.name().substring(op.name().indexOf('.') + 1);
        String name = NAMES.getOrDefault(written, written);
        Type type = MlirTypes.of(op.results().getFirst().type());
        List<Value> in = e.uses(op.operands());
        if (name.endsWith("_extended")) {
            return extended(e, name, in.get(0), in.get(1));
        }
        Value result = switch (name) {
            case "constant" ->
                op.numbers("value").size() == 1 && type instanceof Type.Int integer
                        ? new Value.Int(integer, op.numbers("value").getFirst())
                        : null;
            case "poison" -> new Value.Poison(type);
            case "mlir.undef" -> new Value.Undef(type);
            case "mlir.zero" -> Value.zero(type);
            case "freeze" -> e.add(new Operation.Freeze(in.getFirst()));
            case "add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem" ->
                e.add(new Operation.Binary(
                        BinaryOp.valueOf(name.toUpperCase(Locale.ROOT)), flags(op), in.get(0), in.get(1)));
            case "smax", "smin", "umax", "umin" -> e.call(type, "llvm." + name + "." + Printer.print(type), in);
            case "intr.uadd.with.overflow" ->
                e.call(
                        type,
                        "llvm.uadd.with.overflow." + Printer.print(in.getFirst().type()),
                        in);
            case "ceildivs", "ceildivu", "floordivs" -> rounded(e, name, in.get(0), in.get(1));
            case "icmp" -> e.compare(predicate(op), in.get(0), in.get(1));
            case "select" -> e.add(new Operation.Select(Set.of(), in.get(0), in.get(1), in.get(2)));
            case "trunc" -> e.add(new Operation.Cast(CastOp.TRUNC, flags(op), in.getFirst(), type));
            case "sext", "zext" -> flags(op).isEmpty() ? e.resize(in.getFirst(), type, name.equals("sext")) : null;
            case "bitcast" -> type.equals(in.getFirst().type()) ? in.getFirst() : null;
            default -> null;
        };
        return result == null ? null : List.of(result);
    }

    private static Set<Flag> flags(Op op) {
        String overflow = op.get("overflowFlags");
        int bits = overflow.startsWith("#") || overflow.isEmpty()
                ? 0
                : op.numbers("overflowFlags").getFirst().intValue();
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        Map.of(
                        Flag.NSW,
                        overflow.contains("nsw") || (bits & 1) != 0,
                        Flag.NUW,
                        overflow.contains("nuw") || (bits & 2) != 0,
                        Flag.EXACT,
                        op.has("isExact"),
                        Flag.DISJOINT,
                        op.has("isDisjoint"),
                        Flag.NNEG,
                        op.has("nonNeg"))
                .forEach((flag, set) -> flags.addAll(set ? Set.of(flag) : Set.of()));
        return flags;
    }

    private static IntPredicate predicate(Op op) {
        String word = op.has("pred")
                ? op.get("pred").replaceAll(".* |>", "")
                : PREDICATES.get(op.numbers("predicate").getFirst().intValue());
        return IntPredicate.valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** The quotient, moved by one where the division is inexact and truncation went the other way. */
    private static Value rounded(Emitter e, String name, Value a, Value b) {
        boolean signed = !name.equals("ceildivu");
        boolean up = name.startsWith("ceil");
        Value zero = Value.zero(a.type());
        Value quotient = e.binary(signed ? BinaryOp.SDIV : BinaryOp.UDIV, a, b);
        Value moves = e.compare(IntPredicate.NE, e.binary(signed ? BinaryOp.SREM : BinaryOp.UREM, a, b), zero);
        if (signed) {
            moves = e.binary(
                    BinaryOp.AND,
                    moves,
                    e.compare(up ? IntPredicate.SGE : IntPredicate.SLT, e.binary(BinaryOp.XOR, a, b), zero));
        }
        return e.binary(up ? BinaryOp.ADD : BinaryOp.SUB, quotient, e.resize(moves, a.type(), false));
    }

    private static @Nullable List<Value> extended(Emitter e, String name, Value a, Value b) {
        if (name.equals("addui_extended")) {
            Value sum = e.binary(BinaryOp.ADD, a, b);
            return List.of(sum, e.compare(IntPredicate.ULT, sum, a));
        } else if (!name.startsWith("mul")) {
            return null;
        }
        int bits = ((Type.Int) a.type()).bits();
        Type.Int wide = new Type.Int(2 * bits);
        boolean signed = name.startsWith("mulsi");
        Value product = e.binary(BinaryOp.MUL, e.resize(a, wide, signed), e.resize(b, wide, signed));
        return List.of(
                e.binary(BinaryOp.MUL, a, b),
                e.resize(e.binary(BinaryOp.LSHR, product, Value.integer(wide, bits)), a.type(), false));
    }

    private static Map<String, String> names(String... groups) {
        Map<String, String> names = new HashMap<>();
        for (String group : groups) {
            Stream.of(group.split(" ")).forEach(spelling -> names.put(spelling, group.split(" ")[0]));
        }
        return names;
    }
}
