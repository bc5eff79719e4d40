package assay.semantics.ops;

import assay.ir.llvm.BinaryOp;
import assay.semantics.model.Lane;
import assay.semantics.state.Run;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** The intrinsics on integers and vectors of them. */
public final class IntegerIntrinsics {
    private IntegerIntrinsics() {}

    public static void register(Map<String, Builtin> table) {
        table.put(
                "llvm.abs",
                Builtin.lanewise(
                        1,
                        (call, x) -> Lane.of(
                                abs(x[0]), call.immediate(1) == 0 ? call.run().no() : x[0].eq(x[0].signedMin()))));
        table.put("llvm.ctpop", Builtin.unary(x -> x.apply(Op.POPCOUNT)));
        table.put("llvm.ctlz", Builtin.lanewise(1, (call, x) -> zeros(call, x[0], Op.LEADING_ZEROS)));
        table.put("llvm.cttz", Builtin.lanewise(1, (call, x) -> zeros(call, x[0], Op.TRAILING_ZEROS)));
        table.put("llvm.bitreverse", Builtin.unary(x -> x.apply(Op.REVERSE)));
        table.put("llvm.bswap", Builtin.unary(IntegerIntrinsics::swapBytes));
        table.put("llvm.fshl", Builtin.lanewise(3, (_, x) -> Lane.of(funnel(x[0], x[1], x[2], true))));
        table.put("llvm.fshr", Builtin.lanewise(3, (_, x) -> Lane.of(funnel(x[0], x[1], x[2], false))));
        table.put("llvm.clmul", Builtin.binary(IntegerIntrinsics::carryless));
        table.put("llvm.vscale", call -> {
            Term whole = call.run().size(call.run().world.vscale());
            return List.of(
                    Lane.of(whole.resize(call.resultWidth(), false), Integers.loses(whole, call.resultWidth(), false)));
        });
        for (boolean signed : new boolean[] {false, true}) {
            String prefix = signed ? "llvm.s" : "llvm.u";
            table.put(prefix + "min", Builtin.binary((a, b) -> extreme(a, b, signed, false)));
            table.put(prefix + "max", Builtin.binary((a, b) -> extreme(a, b, signed, true)));
            table.put(
                    prefix + "cmp",
                    Builtin.lanewise(2, (call, x) -> Lane.of(order(x[0], x[1], signed, call.resultWidth()))));
            for (BinaryOp op : List.of(BinaryOp.ADD, BinaryOp.SUB, BinaryOp.MUL, BinaryOp.SHL)) {
                String name = prefix + op.name().toLowerCase(Locale.ROOT);
                table.put(name + ".with.overflow", call -> withOverflow(call, op, signed));
                table.put(
                        name + ".sat", Builtin.lanewise(2, (call, x) -> saturate(call.run(), op, x[0], x[1], signed)));
            }
            for (boolean saturates : new boolean[] {false, true}) {
                String suffix = saturates ? ".fix.sat" : ".fix";
                table.put(
                        prefix + "mul" + suffix,
                        Builtin.lanewise(2, (call, x) -> FixedPoint.multiply(call, x[0], x[1], signed, saturates)));
                table.put(prefix + "div" + suffix, call -> FixedPoint.divide(call, signed, saturates));
            }
            reduction(table, signed ? "smin" : "umin", (a, b) -> extreme(a, b, signed, false));
            reduction(table, signed ? "smax" : "umax", (a, b) -> extreme(a, b, signed, true));
        }
        reduction(table, "add", Term::add);
        reduction(table, "mul", Term::mul);
        reduction(table, "and", Term::and);
        reduction(table, "or", Term::or);
        reduction(table, "xor", Term::xor);
    }

    private static void reduction(Map<String, Builtin> table, String name, BinaryOperator<Term> operator) {
        Builtin reduce = call -> List.of(call.argument(0).stream()
                .reduce((a, b) ->
                        Lane.of(operator.apply(a.bits(), b.bits()), a.poison().or(b.poison())))
                .orElseThrow());
        table.put("llvm.vector.reduce." + name, reduce);
    }

    static Term abs(Term x) {
        return x.isNegative().ite(x.negate(), x);
    }

    static Term extreme(Term a, Term b, boolean signed, boolean greatest) {
        if (!b.isConstant() && (a.isConstant() || a.compareTo(b) > 0)) {
            return extreme(b, a, signed, greatest);
        }
        return greatest ? a.less(b, signed).ite(b, a) : a.less(b, signed).ite(a, b);
    }

    private static Term order(Term a, Term b, boolean signed, int width) {
        Term zero = a.terms().constant(width, 0);
        return a.less(b, signed).ite(zero.constant(-1), a.eq(b).ite(zero, zero.constant(1)));
    }

    private static Lane zeros(Invocation call, Term x, Op op) {
        Run run = call.run();
        if (call.immediate(1) == 0) {
            return Lane.of(x.apply(op));
        }
        return run.world.rules.countingZeroGivesPoison()
                ? Lane.of(x.apply(op), x.eq(0))
                : Lane.of(x.eq(0).ite(run.undefs.undef(x.width()), x.apply(op)));
    }

    private static Term swapBytes(Term x) {
        Term swapped = x.extract(x.width() - Byte.SIZE, Byte.SIZE);
        for (int from = x.width() - 2 * Byte.SIZE; from >= 0; from -= Byte.SIZE) {
            swapped = x.extract(from, Byte.SIZE).concat(swapped);
        }
        return swapped;
    }

    private static Term funnel(Term high, Term low, Term amount, boolean left) {
        int width = high.width();
        Term distance = width == 1 ? amount.constant(0) : amount.apply(Op.UREM, amount.constant(width));
        if (distance.isConstant()) {
            int by = distance.value().intValue();
            return high.concat(low).extract(left ? width - by : by, width);
        }
        Term rest = distance.constant(width).sub(distance);
        return high.apply(Op.SHL, left ? distance : rest).or(low.apply(Op.LSHR, left ? rest : distance));
    }

    private static Term carryless(Term a, Term b) {
        Term product = a.constant(0);
        for (int i = 0; i < a.width(); i++) {
            product = product.xor(b.extract(i, 1).ite(a.apply(Op.SHL, a.constant(i)), a.constant(0)));
        }
        return product;
    }

    private static List<Lane> withOverflow(Invocation call, BinaryOp op, boolean signed) {
        List<Lane> lanes = Lanes.zip(
                call.argument(0), call.argument(1), (a, b) -> Integers.binary(call.run(), op, Set.of(), a, b));
        lanes.addAll(
                Builtin.binary((a, b) -> Integers.overflows(op, a, b, signed)).call(call));
        return lanes;
    }

    static Lane saturate(Run run, BinaryOp op, Term a, Term b, boolean signed) {
        Lane wrapped = Integers.binary(run, op, Set.of(), Lane.of(a), Lane.of(b));
        Term limit =
                signed ? a.isNegative().ite(a.signedMin(), a.signedMax()) : a.constant(op == BinaryOp.SUB ? 0 : -1);
        return wrapped.withBits(Integers.overflows(op, a, b, signed).ite(limit, wrapped.bits()));
    }

    /** A wide number as the nearest one of a narrower type. */
    static Term clamp(Term wide, int width, boolean signed) {
        Term narrow = wide.extract(0, width);
        Term limit = signed ? wide.isNegative().ite(narrow.signedMin(), narrow.signedMax()) : narrow.constant(-1);
        return Integers.loses(wide, width, signed).ite(limit, narrow);
    }
}
