package assay.semantics.ops;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.FloatPredicate;
import assay.ir.llvm.Type;
import assay.semantics.model.Attributes;
import assay.semantics.model.Lane;
import assay.semantics.model.Program;
import assay.semantics.model.Side;
import assay.semantics.model.Unsupported;
import assay.semantics.state.Run;
import assay.semantics.term.FloatFormat;
import assay.semantics.term.FloatOp;
import assay.semantics.term.Role;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The floating-point instructions, and what flags, NaNs and denormal modes leave open about each. */
public final class Floats {
    private static final List<Flag> LOOSE = List.of(Flag.REASSOC, Flag.ARCP, Flag.CONTRACT, Flag.AFN);

    private Floats() {}

    public static Lane binary(Run run, BinaryOp op, Set<Flag> flags, Type type, Lane left, Lane right) {
        Lane result = compute(run, flags, type, List.of(left, right), x -> switch (op) {
            case FADD -> x.get(0).plus(x.get(1));
            case FSUB -> x.get(0).plus(x.get(1).negated());
            case FMUL -> x.get(0).times(x.get(1));
            case FDIV -> x.get(0).over(x.get(1));
            default -> x.get(0).modulo(x.get(1));
        });
        return flagged(run, flags, type, result, true);
    }

    public static Lane negate(Run run, Set<Flag> flags, Type type, Lane lane) {
        return flagged(run, flags, type, withSign(run, type, lane, Term::not), false);
    }

    /** Changes the sign and nothing else, even of a NaN. */
    static Lane withSign(Run run, Type type, Lane lane, UnaryOperator<Term> sign) {
        if (type == Type.Floating.PPC_FP128) {
            throw new Unsupported("arithmetic on ppc_fp128");
        }
        Term bits = sign.apply(lane.bits().isNegative()).concat(lane.bits().extract(0, lane.width() - 1));
        if (type != Type.Floating.X86_FP80) {
            Real real = Real.of(run, FloatClasses.format(type), lane.bits());
            real.withSign(sign.apply(real.sign())).describes(run, bits);
        }
        return lane.withBits(bits);
    }

    public static Lane compare(Run run, FloatPredicate predicate, Set<Flag> flags, Type type, Lane left, Lane right) {
        FloatFormat format = FloatClasses.format(type);
        Real a = flushed(run, Real.of(run, format, left.bits()), true, true);
        Real b = flushed(run, Real.of(run, format, right.bits()), true, true);
        String name = predicate.name();
        Term ordered = switch (predicate) {
            case FALSE, UNO -> run.no();
            case TRUE, ORD -> run.yes();
            case OEQ, UEQ -> a.isEqual(b);
            case ONE, UNE -> a.isEqual(b).not();
            case OLT, ULT -> a.isBelow(b, false);
            case OGT, UGT -> b.isBelow(a, false);
            case OGE, UGE -> a.isBelow(b, false).not();
            case OLE, ULE -> b.isBelow(a, false).not();
        };
        Term holds = a.nan()
                .or(b.nan())
                .ite(run.terms.bool(name.startsWith("U") || predicate == FloatPredicate.TRUE), ordered);
        return Lane.of(
                holds, left.poison().or(right.poison()).or(breaks(flags, a)).or(breaks(flags, b)));
    }

    public static Lane convert(Run run, CastOp op, Set<Flag> flags, Type from, Type to, Lane lane) {
        if (op == CastOp.FPTOSI || op == CastOp.FPTOUI) {
            Real real = Real.of(run, FloatClasses.format(from), lane.bits());
            int width = run.layout.width(to);
            Term whole = toInteger(real, width);
            return Lane.of(
                    whole.extract(0, width),
                    lane.poison().or(real.nan()).or(Integers.loses(whole, width, op == CastOp.FPTOSI)));
        }
        FloatFormat format = FloatClasses.format(to);
        if (op == CastOp.FPEXT || op == CastOp.FPTRUNC) {
            return flagged(
                    run,
                    flags,
                    to,
                    compute(run, flags, from, List.of(lane), x -> x.getFirst().converted(format)),
                    true);
        }
        Term negative = op == CastOp.SITOFP ? lane.bits().isNegative() : run.no();
        Term number = negative.ite(lane.bits().negate(), lane.bits());
        // Leading zeros are dropped, so that a number gives the same term however it was extended.
        Term digits = number.extract(0, Math.max(1, number.upperBound().bitLength()));
        Term bits = negative.concat(format.magnitude(
                new FloatOp.Code(FloatOp.FROM_UNSIGNED, format, format).apply(format.width(), digits)));
        new Real(format, bits, run.no()).describes(run, bits);
        return Lane.of(bits, lane.poison())
                .poisonIf(flags.contains(Flag.NNEG) ? lane.bits().isNegative() : run.no());
    }

    /** Without its fraction, and signed. It has two more bits, and is out of range wherever the exact value is. */
    static Term toInteger(Real real, int width) {
        Term finite = new FloatOp.Code(FloatOp.TO_UNSIGNED, real.format(), real.format())
                .apply(width + 1, real.withSign(real.nan().constant(0)).bits());
        Term magnitude = real.isInfinite().ite(finite.constant(-1), finite).resize(width + 2, false);
        return real.sign().ite(magnitude.negate(), magnitude);
    }

    /** An operation that may round, flush and make a NaN. The flags that concern only its result are not applied. */
    static Lane compute(
            Run run, Set<Flag> flags, Type type, List<Lane> operands, Function<List<Real>, Real> operation) {
        FloatFormat format = FloatClasses.format(type);
        List<Real> inputs = new ArrayList<>();
        Term poison = run.no();
        for (Lane operand : operands) {
            Real real = Real.of(run, format, operand.bits());
            poison = poison.or(operand.poison()).or(breaks(flags, real));
            inputs.add(eitherZero(run, flags, flushed(run, real, true, false)));
        }
        Real result = loosened(run, flags, flushed(run, operation.apply(inputs), false, false));
        Term bits = result.nan().isZero()
                ? result.bits()
                : result.nan().ite(anyNaN(run, result.format(), format, operands), result.bits());
        result.describes(run, bits);
        return Lane.of(bits, poison);
    }

    /** Of either sign, with no payload or with that of an operand, quieted or not. */
    private static Term anyNaN(Run run, FloatFormat format, FloatFormat from, List<Lane> operands) {
        int bits = format.precision - 1;
        Term quiet = run.terms.constant(bits, BigInteger.ONE.shiftLeft(bits - 1));
        Term ones = run.terms.constant(format.exponentBits, -1);
        Term usual = run.no().concat(ones).concat(quiet);
        // What is computed from undef is computed afresh for each use, its NaN too.
        boolean afresh =
                run.side == Side.SOURCE && operands.stream().anyMatch(operand -> operand.has(Role.SOURCE_UNDEF));
        Term wanted = afresh ? run.undefs.undef(usual) : run.undefs.choice("NaN", usual);
        Term payload = format.fraction(wanted);
        Term allowed = run.no();
        for (Lane operand : operands) {
            Term own = from.fraction(operand.bits());
            Term moved = own.width() >= bits
                    ? own.extract(own.width() - bits, bits)
                    : own.concat(run.terms.constant(bits - own.width(), 0));
            Term same = payload.eq(moved).and(moved.eq(0).not()).or(payload.eq(moved.or(quiet)));
            allowed = allowed.or(Real.of(run, from, operand.bits()).nan().and(same));
        }
        return wanted.isNegative().concat(ones).concat(allowed.ite(payload, quiet));
    }

    /** What {@code nnan}, {@code ninf} and {@code nsz} do to a result that is one of the operands. */
    public static List<Lane> passed(Run run, Set<Flag> flags, Type type, List<Lane> lanes) {
        return flagged(run, flags, type, lanes, false);
    }

    /** The same for a result that was computed. */
    public static List<Lane> flagged(Run run, Set<Flag> flags, Type type, List<Lane> lanes) {
        return flagged(run, flags, type, lanes, true);
    }

    private static List<Lane> flagged(Run run, Set<Flag> flags, Type type, List<Lane> lanes, boolean computed) {
        if (!has(flags, Flag.NNAN) && !has(flags, Flag.NINF) && !has(flags, Flag.NSZ)) {
            return lanes;
        }
        List<Type> scalars = run.layout.lanes(type);
        return Lanes.generate(lanes.size(), i -> flagged(run, flags, scalars.get(i), lanes.get(i), computed));
    }

    private static Lane flagged(Run run, Set<Flag> flags, Type type, Lane lane, boolean computed) {
        if (flags.isEmpty()) {
            return lane;
        }
        Real real = Real.of(run, FloatClasses.format(type), lane.bits());
        Real either = eitherZero(run, flags, real);
        if (computed && run.side == Side.TARGET) {
            run.doubtIf(either.sign().xor(real.sign()), "nsz lets a zero result change its sign only up to LLVM 22");
        }
        Term bits = either.equals(real)
                ? lane.bits()
                : real.isZero()
                        .ite(either.sign(), lane.bits().isNegative())
                        .concat(real.format().magnitude(lane.bits()));
        either.describes(run, bits);
        return lane.withBits(bits).poisonIf(breaks(flags, real));
    }

    private static boolean has(Set<Flag> flags, Flag flag) {
        return flags.contains(flag) || flags.contains(Flag.FAST);
    }

    static Term breaks(Set<Flag> flags, Real real) {
        Term no = real.nan().constant(0);
        return (has(flags, Flag.NNAN) ? real.nan() : no).or(has(flags, Flag.NINF) ? real.isInfinite() : no);
    }

    private static Real eitherZero(Run run, Set<Flag> flags, Real real) {
        if (!has(flags, Flag.NSZ) || real.isZero().isZero()) {
            return real;
        }
        return real.withSign(real.sign().xor(real.isZero().and(run.undefs.choice("sign of zero", run.no()))));
    }

    /**
     * The flags that allow other rounding make a result unknown. The source may stay exact, or stray just as a target
     * with no more of those flags does.
     */
    private static Real loosened(Run run, Set<Flag> flags, Real exact) {
        List<Flag> own = LOOSE.stream().filter(flag -> has(flags, flag)).toList();
        if (own.isEmpty()) {
            return exact;
        } else if (run.undefs.isConcrete()) {
            run.undefs.choice("rounding", run.no());
            return exact;
        }
        run.doubtIf(run.yes(), "fast-math flags may explain the difference");
        if (run.side == Side.TARGET) {
            run.world.looseFlags.add(own);
        }
        Real result = exact;
        for (List<Flag> used : run.side == Side.TARGET ? Set.of(own) : run.world.looseFlags) {
            if (own.containsAll(used)) {
                Term strayed = run.world.unknown(
                        "rounded under " + used + exact.format(), exact.format().width(), Shape.NUMBER, exact.bits());
                Term strays = run.side == Side.TARGET
                        ? run.yes()
                        : run.undefs.choice("rounding", run.terms.bool(used.equals(own)));
                result = Real.ite(
                        strays,
                        new Real(
                                exact.format(),
                                strayed,
                                exact.nan().or(exact.format().isNaN(strayed))),
                        result);
            }
        }
        return result;
    }

    /** A subnormal input or output as the function's denormal mode has it. Arithmetic is not bound to flush. */
    static Real flushed(Run run, Real real, boolean input, boolean always) {
        Program program = run.world.program(run.side);
        List<Attribute> attributes = run.module.expand(program.function().attributes());
        List<String> modes = Attributes.texts(attributes, "denormal-fp-math");
        if (real.format() == FloatFormat.FLOAT) {
            modes.addAll(Attributes.texts(attributes, "denormal-fp-math-f32"));
        }
        String[] parts = (modes.isEmpty() ? "ieee" : modes.getLast()).split(",");
        String mode = parts[input ? parts.length - 1 : 0].strip();
        if (mode.equals("ieee") || mode.isEmpty()) {
            return real;
        }
        if (!Set.of("dynamic", "preserve-sign", "positive-zero").contains(mode)) {
            throw new Unsupported("the denormal mode " + mode);
        }
        boolean dynamic = mode.equals("dynamic");
        Term flushes = dynamic ? run.world.unknown("denormals are flushed " + input, 1, Shape.NUMBER) : run.yes();
        Term keepsSign = dynamic
                ? run.world.unknown("flushing keeps the sign " + input, 1, Shape.NUMBER)
                : run.terms.bool(mode.equals("preserve-sign"));
        run.doubtIf(
                real.format()
                        .isSubnormal(real.bits())
                        .and(flushes)
                        .and(run.terms.bool(!always && run.side == Side.SOURCE)),
                "LLVM folds arithmetic as if it kept denormals, whatever the mode");
        Term applies = real.format()
                .isSubnormal(real.bits())
                .and(flushes)
                .and(always ? run.yes() : run.undefs.choice("flush", run.yes()));
        return new Real(
                real.format(),
                applies.ite(real.sign().and(keepsSign).concat(real.magnitude().constant(0)), real.bits()),
                real.nan());
    }
}
