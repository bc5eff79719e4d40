package assay.semantics.machine;

import assay.ir.edit.Lists;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;

/** An integer in the IR being written. No operation here gives poison or is undefined: a processor's do not. */
record Bits(Code code, Value value) {
    int width() {
        return ((Type.Int) value.type()).bits();
    }

    Bits of(long number) {
        return code.constant(width(), number);
    }

    Bits apply(BinaryOp op, Bits other) {
        // Offsets into the stack and into constants must stay known.
        if (value instanceof Value.Int a
                && other.value instanceof Value.Int b
                && (op == BinaryOp.ADD || op == BinaryOp.SUB)) {
            return new Bits(
                    code,
                    new Value.Int(
                            a.type(),
                            op == BinaryOp.ADD
                                    ? a.value().add(b.value())
                                    : a.value().subtract(b.value())));
        }
        return code.bits(new Operation.Binary(op, Set.of(), value, other.value));
    }

    Bits plus(Bits other) {
        return apply(BinaryOp.ADD, other);
    }

    Bits minus(Bits other) {
        return apply(BinaryOp.SUB, other);
    }

    Bits times(Bits other) {
        return apply(BinaryOp.MUL, other);
    }

    Bits and(Bits other) {
        return apply(BinaryOp.AND, other);
    }

    Bits or(Bits other) {
        return apply(BinaryOp.OR, other);
    }

    Bits xor(Bits other) {
        return apply(BinaryOp.XOR, other);
    }

    Bits not() {
        return xor(of(-1));
    }

    Bits negate() {
        return of(0).minus(this);
    }

    /** By a constant below the width. */
    Bits shift(BinaryOp op, long amount) {
        if (op == BinaryOp.SHL && value instanceof Value.Int number) {
            return new Bits(code, new Value.Int(number.type(), number.value().shiftLeft((int) amount)));
        }
        return amount == 0 ? this : apply(op, of(amount));
    }

    /** By the low bits of the amount. */
    Bits shift(BinaryOp op, Bits amount) {
        return apply(op, amount.and(of(width() - 1L)));
    }

    Bits rotateRight(Bits amount) {
        return intrinsic("fshr", value, amount.value);
    }

    Bits is(IntPredicate predicate, Bits other) {
        return code.bits(new Operation.ICmp(predicate, Set.of(), value, other.value));
    }

    Bits isZero() {
        return is(IntPredicate.EQ, of(0));
    }

    Bits choose(Bits ifTrue, Bits ifFalse) {
        return code.bits(new Operation.Select(Set.of(), value, ifTrue.value, ifFalse.value));
    }

    /** Truncated, or extended. */
    Bits resize(int width, boolean signed) {
        if (value instanceof Value.Int number) {
            return new Bits(code, new Value.Int(new Type.Int(width), signed ? number.signed() : number.value()));
        }
        CastOp op = width < width() ? CastOp.TRUNC : signed ? CastOp.SEXT : CastOp.ZEXT;
        return width == width() ? this : code.bits(new Operation.Cast(op, Set.of(), value, new Type.Int(width)));
    }

    Bits low(int width) {
        return resize(width, false);
    }

    Bits field(long from, int width) {
        return shift(BinaryOp.LSHR, from).low(width);
    }

    /** The low bits, extended to the same width. */
    Bits extend(int from, boolean signed) {
        return low(from).resize(width(), signed);
    }

    /** With a field in place of the bits from {@code at} on. */
    Bits with(long at, Bits field) {
        if (field.width() == width()) {
            return field;
        }
        BigInteger mask =
                BigInteger.ONE.shiftLeft(field.width()).subtract(BigInteger.ONE).shiftLeft((int) at);
        return and(new Bits(code, new Value.Int((Type.Int) value.type(), mask.not())))
                .or(field.resize(width(), false).shift(BinaryOp.SHL, at));
    }

    /** These bits, with others above them. */
    Bits under(Bits high) {
        int both = width() + high.width();
        return resize(both, false).or(high.resize(both, false).shift(BinaryOp.SHL, width()));
    }

    Bits highProduct(boolean signed, Bits other, boolean otherSigned) {
        return resize(2 * width(), signed)
                .times(other.resize(2 * width(), otherSigned))
                .field(width(), width());
    }

    /** A quotient or remainder, which wraps on overflow, and is {@code byZero} for a divisor of zero. */
    Bits divide(BinaryOp op, Bits divisor, Bits byZero) {
        Bits avoided = divisor.isZero();
        if (op == BinaryOp.SDIV || op == BinaryOp.SREM) {
            avoided = avoided.or(is(IntPredicate.EQ, of(1).shift(BinaryOp.SHL, width() - 1L))
                    .and(divisor.not().isZero()));
        }
        return divisor.isZero().choose(byZero, apply(op, avoided.choose(of(1), divisor)));
    }

    /** Leading or trailing zeros, by the intrinsic's name. */
    Bits count(String name) {
        return intrinsic(name, Value.zero(Type.I1));
    }

    /** Called with this and then the others. */
    Bits intrinsic(String name, Value... others) {
        List<Value> arguments = Lists.concat(List.of(value), List.of(others));
        return code.bits(
                new Operation.Call(Set.of(), CallSite.of(value.type(), "llvm." + name + ".i" + width(), arguments)));
    }
}
