package assay.fuzzer.generate;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.List;
import java.util.function.Supplier;

/** More shapes that optimizers look for: those of masks, overflow and narrow arithmetic. */
final class BitTricks {
    private BitTricks() {}

    static void any(Draft draft) {
        Dice dice = draft.dice;
        Value value = draft.integer();
        Type type = value.type();
        switch (dice.below(10)) {
            case 0 ->
                Arithmetic.emit(
                        draft,
                        dice.oneOf(BinaryOp.AND, BinaryOp.AND, BinaryOp.OR, BinaryOp.XOR),
                        value,
                        neighbour(draft, value));
            case 1 ->
                Arithmetic.emit(
                        draft,
                        dice.oneOf(BinaryOp.AND, BinaryOp.OR, BinaryOp.UREM, BinaryOp.MUL),
                        value,
                        mask(draft, type));
            case 2 -> thereAndBack(draft, value);
            case 3 -> overflowCheck(draft, value);
            case 4 -> widened(draft, value);
            case 5 ->
                Arithmetic.emit(
                        draft,
                        dice.pick(draft.swarm.operators()),
                        value,
                        sign(draft, dice.percent(60) ? value : draft.value(type)));
            case 6 ->
                Arithmetic.join(
                        draft,
                        Idioms.test(draft, value),
                        Idioms.test(draft, dice.percent(70) ? value : draft.value(type)));
            case 7 -> clamp(draft, value);
            case 8 ->
                Arithmetic.emit(
                        draft, BinaryOp.SUB, Constants.of(type, Constants.bits(type) - (long) dice.below(2)), value);
            default ->
                Arithmetic.emit(
                        draft,
                        dice.pick(draft.swarm.operators()),
                        value,
                        Conversions.convert(draft, Idioms.test(draft, value), type));
        }
    }

    /** {@code x - 1}, {@code x + 1} or {@code -x}. */
    private static Value neighbour(Draft draft, Value value) {
        return draft.dice.percent(40)
                ? Arithmetic.emit(draft, BinaryOp.SUB, Constants.of(value.type(), 0), value)
                : Arithmetic.emit(draft, BinaryOp.ADD, value, Constants.of(value.type(), draft.dice.oneOf(-1, -1, 1)));
    }

    /** One bit, or all the bits above or below one. */
    private static Value mask(Draft draft, Type type) {
        Value amount = draft.value(type);
        if (draft.dice.percent(35)) {
            return Arithmetic.emit(
                    draft, draft.dice.oneOf(BinaryOp.SHL, BinaryOp.LSHR), Constants.of(type, -1), amount);
        }
        Value bit = Arithmetic.emit(draft, BinaryOp.SHL, Constants.of(type, 1), amount);
        return draft.dice.percent(50) ? bit : neighbour(draft, bit);
    }

    /** An operation, then its rough inverse, by the same or a related amount. */
    private static void thereAndBack(Draft draft, Value value) {
        Dice dice = draft.dice;
        boolean shifts = dice.percent(65);
        Supplier<Value> amounts =
                () -> shifts ? Arithmetic.shiftAmount(draft, value.type()) : draft.constants.divisor(value.type());
        BinaryOp up = shifts ? BinaryOp.SHL : BinaryOp.MUL;
        BinaryOp down = shifts
                ? dice.oneOf(BinaryOp.LSHR, BinaryOp.ASHR)
                : dice.oneOf(BinaryOp.UDIV, BinaryOp.SDIV, BinaryOp.UREM, BinaryOp.SREM);
        boolean upFirst = dice.percent(55);
        Value amount = amounts.get();
        Value there = Arithmetic.emit(draft, upFirst ? up : down, value, amount);
        Value back = Arithmetic.emit(draft, upFirst ? down : up, there, dice.percent(55) ? amount : amounts.get());
        if (dice.percent(30)) {
            Arithmetic.compare(draft, Arithmetic.predicate(dice), back, value);
        }
    }

    /** Compares a sum or difference with an operand, and perhaps saturates it. */
    private static void overflowCheck(Draft draft, Value value) {
        Value other = draft.operandBeside(value);
        Value result = Arithmetic.emit(draft, draft.dice.oneOf(BinaryOp.ADD, BinaryOp.SUB), value, other);
        Value test = Arithmetic.compare(
                draft, Arithmetic.predicate(draft.dice), draft.dice.oneOf(result, result, other), value);
        if (draft.dice.percent(60)) {
            Idioms.either(draft, test, result, Constants.of(value.type(), draft.dice.oneOf(0, -1)));
        }
    }

    private static void widened(Draft draft, Value value) {
        Type wide = value.type().withScalar(new Type.Int(Math.min(128, Constants.bits(value.type()) * 2)));
        Value left = Conversions.convert(draft, value, wide);
        Value right = draft.dice.percent(60)
                ? Conversions.convert(draft, draft.value(value.type()), wide)
                : draft.constants.any(wide);
        Value result = Arithmetic.emit(draft, draft.dice.pick(draft.swarm.operators()), left, right);
        switch (draft.dice.below(4)) {
            case 0 -> Arithmetic.compare(draft, result);
            case 1 -> Conversions.convert(draft, clamp(draft, result), value.type());
            case 2 ->
                Conversions.convert(
                        draft,
                        Arithmetic.emit(draft, BinaryOp.LSHR, result, draft.constants.shiftAmount(wide)),
                        value.type());
            default -> Conversions.convert(draft, result, value.type());
        }
    }

    private static Value sign(Draft draft, Value value) {
        return Arithmetic.emit(
                draft,
                draft.dice.oneOf(BinaryOp.ASHR, BinaryOp.LSHR),
                value,
                Constants.of(value.type(), Constants.bits(value.type()) - 1L));
    }

    private static Value clamp(Draft draft, Value value) {
        Value result = value;
        boolean signed = draft.dice.percent(60);
        for (IntPredicate side :
                signed ? List.of(IntPredicate.SLT, IntPredicate.SGT) : List.of(IntPredicate.ULT, IntPredicate.UGT)) {
            Value limit = draft.constants.any(value.type());
            result = Arithmetic.select(
                    draft, Arithmetic.compare(draft, side, draft.dice.oneOf(result, value), limit), result, limit);
        }
        return result;
    }
}
