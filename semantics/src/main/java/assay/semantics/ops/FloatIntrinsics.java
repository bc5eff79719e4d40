package assay.semantics.ops;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Names;
import assay.ir.llvm.Type;
import assay.semantics.model.Lane;
import assay.semantics.state.Run;
import assay.semantics.term.FloatFormat;
import assay.semantics.term.FloatOp;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** The floating-point intrinsics whose results are exact. */
public final class FloatIntrinsics {
    private FloatIntrinsics() {}

    /** How a minimum or maximum treats a NaN. */
    private enum Extreme {
        /** Ignores a quiet one, may ignore a signalling one, and takes either zero. */
        NUM,
        /** Gives one. */
        IMUM,
        /** Ignores any. */
        IMUMNUM
    }

    public static void register(Map<String, Builtin> table) {
        table.put(
                "llvm.fabs",
                call -> Lanes.map(
                        call.argument(0),
                        lane -> Floats.withSign(call.run(), call.result().scalar(), lane, sign -> sign.constant(0))));
        table.put(
                "llvm.copysign",
                call -> Lanes.zip(call.argument(0), call.argument(1), (value, sign) -> {
                    Lane flagged = Floats.passed(
                                    call.run(), call.flags(), call.result().scalar(), List.of(sign))
                            .getFirst();
                    return Floats.withSign(
                                    call.run(),
                                    call.result().scalar(),
                                    value,
                                    _ -> flagged.bits().isNegative())
                            .poisonIf(flagged.poison());
                }));
        table.put(
                "llvm.is.fpclass",
                Builtin.lanewise(
                        1,
                        (call, x) -> Lane.of(FloatClasses.isIn(call.type(0).scalar(), x[0], (int) call.immediate(1)))));
        table.put("llvm.sqrt", arithmetic(1, (_, x) -> x.getFirst().root()));
        table.put("llvm.fma", arithmetic(3, (_, x) -> x.get(0).fused(x.get(1), x.get(2))));
        table.put(
                "llvm.fmuladd",
                arithmetic(
                        3,
                        (run, x) -> Real.ite(
                                run.undefs.choice("fused", run.no()),
                                x.get(0).fused(x.get(1), x.get(2)),
                                x.get(0).times(x.get(1)).plus(x.get(2)))));
        table.put("llvm.amdgcn.cvt.off.f32.i4", Builtin.lanewise(1, (call, x) -> {
            Lane whole = Floats.convert(
                    call.run(), CastOp.SITOFP, Set.of(), new Type.Int(4), call.result(), Lane.of(x[0].extract(0, 4)));
            return whole.withBits(FloatOp.SCALE.apply(FloatFormat.FLOAT, whole.bits(), x[0].constant(-4)));
        }));
        table.put("llvm.canonicalize", FloatIntrinsics::canonicalize);
        table.put(
                "llvm.ldexp",
                call -> Lanes.zip(
                        call.argument(0),
                        call.argument(1),
                        (value, power) -> Floats.compute(
                                        call.run(), call.flags(), call.result().scalar(), List.of(value), x -> {
                                            Real real = x.getFirst();
                                            return real.keepingSign(
                                                    FloatOp.SCALE.apply(real.format(), real.bits(), power.bits()),
                                                    call.run().no());
                                        })
                                .poisonIf(power.poison())));
        Map.of(
                        "floor",
                        FloatOp.FLOOR,
                        "ceil",
                        FloatOp.CEILING,
                        "trunc",
                        FloatOp.TRUNCATE,
                        "round",
                        FloatOp.NEAREST_AWAY,
                        "roundeven",
                        FloatOp.NEAREST_EVEN,
                        "rint",
                        FloatOp.NEAREST_EVEN,
                        "nearbyint",
                        FloatOp.NEAREST_EVEN)
                .forEach((name, op) -> table.put(
                        "llvm." + name,
                        arithmetic(
                                1,
                                (run, x) -> x.getFirst()
                                        .keepingSign(
                                                op.apply(
                                                        x.getFirst().format(),
                                                        x.getFirst().bits()),
                                                run.no()))));
        registerPairs(table);
    }

    /** Those that come in two forms: unsigned and signed, least and greatest, sum and product. */
    private static void registerPairs(Map<String, Builtin> table) {
        for (boolean flag : new boolean[] {false, true}) {
            table.put(
                    flag ? "llvm.fptosi.sat" : "llvm.fptoui.sat",
                    Builtin.lanewise(1, (call, x) -> Lane.of(saturate(call, x[0], flag))));
            for (Extreme kind : Extreme.values()) {
                String name = (flag ? "max" : "min") + kind.name().toLowerCase(Locale.ROOT);
                table.put(
                        "llvm." + name,
                        call -> Lanes.zip(
                                call.argument(0), call.argument(1), (a, b) -> extreme(call, kind, flag, a, b)));
                table.put(
                        "llvm.vector.reduce.f" + name.replaceFirst("(?<=^m..)num", ""),
                        call -> List.of(call.argument(0).stream()
                                .reduce((a, b) -> extreme(call, kind, flag, a, b))
                                .orElseThrow()));
            }
            table.put(
                    flag ? "llvm.vector.reduce.fmul" : "llvm.vector.reduce.fadd",
                    call -> List.of(call.argument(1).stream()
                            .reduce(
                                    call.scalar(0),
                                    (a, b) -> Floats.binary(
                                            call.run(),
                                            flag ? BinaryOp.FMUL : BinaryOp.FADD,
                                            call.flags(),
                                            call.result(),
                                            a,
                                            b))));
        }
    }

    private static Builtin arithmetic(int operands, BiFunction<Run, List<Real>, Real> operation) {
        return call -> Lanes.generate(
                call.argument(0).size(),
                lane -> Floats.compute(
                        call.run(),
                        call.flags(),
                        call.result().scalar(),
                        Lanes.generate(operands, i -> call.argument(i).get(lane)),
                        x -> operation.apply(call.run(), x)));
    }

    private static List<Lane> canonicalize(Invocation call) {
        Run run = call.run();
        Type type = call.result().scalar();
        FloatFormat format = FloatClasses.format(type);
        return Lanes.map(call.argument(0), lane -> {
            Term result = Floats.compute(
                            run,
                            Set.of(),
                            type,
                            List.of(lane),
                            x -> Floats.flushed(run, Floats.flushed(run, x.getFirst(), true, true), false, true))
                    .bits();
            return lane.withBits(format.isNaN(result)
                    .ite(result.or(result.constant(BigInteger.ONE.shiftLeft(format.precision - 2))), result));
        });
    }

    private static Lane extreme(Invocation call, Extreme kind, boolean greatest, Lane left, Lane right) {
        Run run = call.run();
        Set<Flag> flags = new HashSet<>(call.flags());
        flags.retainAll(Set.of(Flag.NNAN, Flag.NINF, Flag.NSZ));
        flags.addAll(call.flags().contains(Flag.FAST) ? Set.of(Flag.NNAN, Flag.NINF, Flag.NSZ) : Set.of());
        return Floats.compute(run, flags, call.result().scalar(), List.of(left, right), x -> {
            Real a = x.get(0);
            Real b = x.get(1);
            Term first = greatest ? b.isBelow(a, true) : a.isBelow(b, true);
            Term nan = kind == Extreme.IMUM ? a.nan().or(b.nan()) : a.nan().and(b.nan());
            if (kind == Extreme.NUM) {
                run.doubtIf(
                        run.terms
                                .bool(!Names.isIntrinsic(call.callee()))
                                .and(a.isZero().or(b.isZero())),
                        "LLVM takes fmin and fmax to leave the sign of any zero open");
                first = first.xor(a.isZero().and(b.isZero()).and(run.undefs.choice("either zero", run.no())));
                Term signals =
                        a.format().isSignalling(left.bits()).or(a.format().isSignalling(right.bits()));
                nan = nan.or(signals.and(run.undefs.choice("signalling NaN wins", run.no())));
            }
            return new Real(a.format(), b.nan().or(a.nan().not().and(first)).ite(a.bits(), b.bits()), nan);
        });
    }

    private static Term saturate(Invocation call, Term bits, boolean signed) {
        Real real = Real.of(call.run(), FloatClasses.format(call.type(0).scalar()), bits);
        Term whole = Floats.toInteger(real, call.resultWidth());
        Term clamped = IntegerIntrinsics.clamp(whole, call.resultWidth(), signed);
        return real.nan().or(signed ? call.run().no() : whole.isNegative()).ite(clamped.constant(0), clamped);
    }
}
