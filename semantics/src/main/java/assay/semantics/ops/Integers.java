package assay.semantics.ops;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.IntPredicate;
import assay.semantics.model.Lane;
import assay.semantics.state.Run;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.Set;

/** The operators, comparisons and conversions of integers, on one lane. */
public final class Integers {
    private Integers() {}

    public static Lane binary(Run run, BinaryOp op, Set<Flag> flags, Lane left, Lane right) {
        Term a = left.bits();
        Term b = right.bits();
        Term value = switch (op) {
            case ADD -> a.add(b);
            case SUB -> a.sub(b);
            case MUL -> a.mul(b);
            case UDIV -> a.apply(Op.UDIV, b);
            case SDIV -> a.apply(Op.SDIV, b);
            case UREM -> a.apply(Op.UREM, b);
            case SREM -> a.apply(Op.SREM, b);
            case SHL -> a.apply(Op.SHL, b);
            case LSHR -> a.apply(Op.LSHR, b);
            case ASHR -> a.apply(Op.ASHR, b);
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            case FADD, FSUB, FMUL, FDIV, FREM -> throw new IllegalArgumentException(op.name());
        };
        Term poison = left.poison();
        if (op == BinaryOp.UDIV || op == BinaryOp.UREM || op == BinaryOp.SDIV || op == BinaryOp.SREM) {
            run.undefinedIf(right.poison(), "the divisor is poison");
            run.undefinedIf(b.eq(0), "division by zero");
            if (op == BinaryOp.SDIV || op == BinaryOp.SREM) {
                run.undefinedIf(b.eq(-1).and(left.poison().or(a.eq(a.signedMin()))), "signed division overflows");
            }
        } else {
            poison = poison.or(right.poison());
        }
        if (op == BinaryOp.SHL || op == BinaryOp.LSHR || op == BinaryOp.ASHR) {
            poison = poison.or(shiftsTooFar(b));
        }
        for (Flag flag : flags) {
            poison = poison.or(
                    switch (flag) {
                        case NSW, NUW -> overflows(op, a, b, flag == Flag.NSW);
                        case EXACT -> isInexact(op, a, b);
                        case DISJOINT -> a.and(b).eq(0).not();
                        default -> run.no();
                    });
        }
        return Lane.of(value, poison);
    }

    static Term shiftsTooFar(Term amount) {
        return amount.constant(amount.width() - 1L).ult(amount);
    }

    /** For add, sub, mul and shl. Each has one form for either order of operands, so that both sides' terms meet. */
    public static Term overflows(BinaryOp op, Term a, Term b, boolean signed) {
        if (op == BinaryOp.MUL) {
            return a.mulOverflows(b, signed);
        }
        if (op == BinaryOp.SHL) {
            boolean multiplies = b.isConstant() && b.value().compareTo(BigInteger.valueOf(a.width() - 1L)) < 0;
            return multiplies
                    ? a.mulOverflows(a.constant(1).apply(Op.SHL, b), signed)
                    : a.apply(Op.SHL, b).apply(signed ? Op.ASHR : Op.LSHR, b).ne(a);
        }
        boolean adds = op == BinaryOp.ADD;
        if (adds && !b.isConstant() && (a.isConstant() || a.compareTo(b) > 0)) {
            return overflows(op, b, a, signed);
        }
        if (!signed) {
            return adds ? b.not().ult(a) : a.ult(b);
        }
        if (b.isConstant()) {
            Term limit = adds == b.isNegative().isZero() ? a.signedMax() : a.signedMin();
            Term last = adds ? limit.sub(b) : limit.add(b);
            return limit.equals(a.signedMax()) ? last.less(a, true) : a.less(last, true);
        }
        Term left = a.isNegative();
        Term right = adds ? b.isNegative() : b.isNegative().not();
        Term result = (adds ? a.add(b) : a.sub(b)).isNegative();
        return left.and(right).and(result.not()).or(left.not().and(right.not()).and(result));
    }

    private static Term isInexact(BinaryOp op, Term a, Term b) {
        Term lost = switch (op) {
            case UDIV -> a.apply(Op.UREM, b);
            case SDIV -> b.isConstant() && b.value().bitCount() == 1 ? a.apply(Op.UREM, b) : a.apply(Op.SREM, b);
            default -> a.and(a.constant(-1).apply(Op.SHL, b).not());
        };
        return lost.eq(0).not();
    }

    public static Lane compare(IntPredicate predicate, Set<Flag> flags, Lane left, Lane right) {
        Term a = left.bits();
        Term b = right.bits();
        Term holds = switch (predicate) {
            case EQ -> a.eq(b);
            case NE -> a.ne(b);
            case ULT, SLT -> a.less(b, predicate == IntPredicate.SLT);
            case UGT, SGT -> b.less(a, predicate == IntPredicate.SGT);
            case UGE, SGE -> a.less(b, predicate == IntPredicate.SGE).not();
            case ULE, SLE -> b.less(a, predicate == IntPredicate.SLE).not();
        };
        Lane result = Lane.of(holds, left.poison().or(right.poison()));
        return flags.contains(Flag.SAMESIGN) ? result.poisonIf(a.isNegative().xor(b.isNegative())) : result;
    }

    /** {@code trunc}, {@code zext} or {@code sext}. */
    public static Lane resize(Lane lane, int width, boolean signed, Set<Flag> flags) {
        Term bits = lane.bits();
        Lane result = Lane.of(bits.resize(width, signed), lane.poison());
        for (Flag flag : flags) {
            result = result.poisonIf(flag == Flag.NNEG ? bits.isNegative() : loses(bits, width, flag == Flag.NSW));
        }
        return result;
    }

    /** Whether truncating to this width changes the number. */
    public static Term loses(Term bits, int width, boolean signed) {
        if (width >= bits.width()) {
            return bits.terms().bool(false);
        }
        Term high = bits.extract(width, bits.width() - width);
        return high.ne(signed ? bits.extract(width - 1, 1).resize(high.width(), true) : high.constant(0));
    }

    /** Whether a number is outside the range from {@code low} up to {@code high}, which may wrap. */
    public static Term isOutside(Term bits, BigInteger low, BigInteger high) {
        return bits.sub(bits.constant(low))
                .ult(bits.constant(high.subtract(low)))
                .not();
    }
}
