package assay.semantics.ops;

import assay.semantics.model.Lane;
import assay.semantics.model.Packing;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** The integer intrinsics of SSE2, SSSE3 and AVX2 that shift, average, or combine neighbouring lanes. */
public final class X86Intrinsics {
    private static final int GROUP_BITS = 128;

    private X86Intrinsics() {}

    public static void register(Map<String, Builtin> table) {
        Map<String, Builtin> own = new HashMap<>();
        for (String size : List.of("b", "w", "d", "q")) {
            Map.of("psll", Op.SHL, "psrl", Op.LSHR, "psra", Op.ASHR).forEach((name, op) -> {
                own.put(name + "." + size, call -> shift(call, op));
                own.put(name + "i." + size, call -> shift(call, op));
                own.put(name + "v." + size, Builtin.binary((a, b) -> a.apply(op, b)));
            });
            own.put(
                    "pavg." + size,
                    Builtin.binary((a, b) -> a.resize(a.width() + 1, false)
                            .add(b.resize(a.width() + 1, false))
                            .add(1)
                            .extract(1, a.width())));
            own.put(
                    "psign." + size,
                    Builtin.binary(
                            (a, b) -> b.isNegative().ite(a.negate(), b.eq(0).ite(b, a))));
            own.put("phadd." + size, horizontal(Term::add));
            own.put("phsub." + size, horizontal(Term::sub));
        }
        own.put(
                "phadd.sw",
                horizontal((a, b) -> IntegerIntrinsics.clamp(twice(a, true).add(twice(b, true)), a.width(), true)));
        own.put(
                "phsub.sw",
                horizontal((a, b) -> IntegerIntrinsics.clamp(twice(a, true).sub(twice(b, true)), a.width(), true)));
        own.put(
                "pmulh.w",
                Builtin.binary((a, b) -> twice(a, true).mul(twice(b, true)).extract(a.width(), a.width())));
        own.put(
                "pmulhu.w",
                Builtin.binary((a, b) -> twice(a, false).mul(twice(b, false)).extract(a.width(), a.width())));
        own.put("pmadd.wd", call -> multiplyAdd(call, true, Term::add));
        own.put(
                "pmadd.ub.sw",
                call -> multiplyAdd(
                        call,
                        false,
                        (a, b) -> IntegerIntrinsics.clamp(twice(a, true).add(twice(b, true)), a.width(), true)));
        own.forEach((name, builtin) -> {
            table.put("llvm.x86.sse2." + name, builtin);
            table.put("llvm.x86.ssse3." + name + ".128", builtin);
            table.put("llvm.x86.avx2." + name, builtin);
            table.put("llvm.x86.avx2." + name + ".256", builtin);
        });
    }

    private static Term twice(Term term, boolean signed) {
        return term.resize(2 * term.width(), signed);
    }

    /** The count is a scalar, or the low 64 bits of a vector. */
    private static List<Lane> shift(Invocation call, Op op) {
        Lane count = call.argument(1).size() == 1
                ? call.scalar(1)
                : Packing.regroup(call.argument(1), Long.SIZE, false).getFirst();
        int width = call.resultWidth();
        Term amount = count.bits()
                .ult(count.bits().constant(width))
                .ite(count.bits().resize(width, false), call.run().terms.constant(width, width));
        return Lanes.map(
                call.argument(0),
                lane -> Lane.of(lane.bits().apply(op, amount), lane.poison().or(count.poison())));
    }

    /** Each 128 bits of the result hold the pairs of the first operand's, then those of the second's. */
    private static Builtin horizontal(BinaryOperator<Term> operation) {
        return call -> Lanes.generate(call.argument(0).size(), i -> {
            int group = GROUP_BITS / call.resultWidth();
            List<Lane> operand = call.argument(i % group / (group / 2));
            int first = i / group * group + i % (group / 2) * 2;
            return Lane.of(
                    operation.apply(
                            operand.get(first).bits(), operand.get(first + 1).bits()),
                    operand.get(first).poison().or(operand.get(first + 1).poison()));
        });
    }

    private static List<Lane> multiplyAdd(Invocation call, boolean signed, BinaryOperator<Term> add) {
        List<Lane> products =
                Builtin.binary((a, b) -> twice(a, signed).mul(twice(b, true))).call(call);
        return Lanes.generate(
                products.size() / 2,
                i -> Lane.of(
                        add.apply(
                                products.get(2 * i).bits(),
                                products.get(2 * i + 1).bits()),
                        products.get(2 * i).poison().or(products.get(2 * i + 1).poison())));
    }
}
