package assay.fuzzer.generate;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;

/** Shapes that programs often have and optimizers look for, with their details left to chance. */
final class Idioms {
    private Idioms() {}

    static void any(Draft draft) {
        Value value = draft.integer();
        switch (draft.dice.below(10)) {
            case 0 -> minOrMax(draft, value);
            case 1 -> absolute(draft, value);
            case 2 -> testAfter(draft, BinaryOp.AND, value);
            case 3 -> testAfter(draft, BinaryOp.ADD, value);
            case 4 -> rotate(draft, value);
            case 5 -> Arithmetic.emit(draft, BinaryOp.XOR, value, Constants.of(value.type(), -1));
            case 6, 7, 8 -> guarded(draft, value);
            default -> distributed(draft, value);
        }
    }

    private static void minOrMax(Draft draft, Value value) {
        Value bound = draft.operandBeside(value);
        Value test = Arithmetic.compare(draft, Arithmetic.predicate(draft.dice), value, bound);
        Arithmetic.select(draft, test, value, draft.dice.percent(75) ? bound : draft.operandBeside(value));
    }

    private static void absolute(Draft draft, Value value) {
        Value negated = Arithmetic.emit(draft, BinaryOp.SUB, Constants.of(value.type(), 0), value);
        IntPredicate predicate = draft.dice.oneOf(IntPredicate.SLT, IntPredicate.SGT);
        Value test = Arithmetic.compare(draft, predicate, value, Constants.of(value.type(), draft.dice.between(-1, 1)));
        Arithmetic.select(draft, test, negated, value);
    }

    /** A bit test after {@code and}, a range check after {@code add}. */
    private static Value testAfter(Draft draft, BinaryOp op, Value value) {
        Value changed = Arithmetic.emit(draft, op, value, draft.constants.any(value.type()));
        IntPredicate predicate = op == BinaryOp.AND
                ? draft.dice.oneOf(IntPredicate.EQ, IntPredicate.NE)
                : draft.dice.oneOf(IntPredicate.ULT, IntPredicate.UGT);
        Value bound = op == BinaryOp.AND && draft.dice.percent(60)
                ? Constants.of(value.type(), 0)
                : draft.constants.any(value.type());
        return Arithmetic.compare(draft, predicate, changed, bound);
    }

    private static void rotate(Draft draft, Value value) {
        Type type = value.type();
        Value amount = Arithmetic.shiftAmount(draft, type);
        Value rest = Arithmetic.emit(draft, BinaryOp.SUB, Constants.of(type, Constants.bits(type)), amount);
        Value high = Arithmetic.emit(draft, BinaryOp.SHL, value, amount);
        Value low = Arithmetic.emit(draft, BinaryOp.LSHR, draft.dice.percent(60) ? value : draft.value(type), rest);
        Arithmetic.emit(draft, BinaryOp.OR, high, low);
    }

    /** Computes from a value, and uses the result only if that value passes a test. */
    private static void guarded(Draft draft, Value value) {
        Value test = test(draft, value);
        int mark = draft.scope.enter();
        draft.scope.define(value);
        draft.scope.release(value);
        draft.grow(draft.dice.between(1, 3));
        Value result = Conversions.gather(draft, mark, draft.dice.percent(75) ? value.type() : test.type());
        either(
                draft,
                test,
                result,
                draft.dice.percent(50) ? draft.constants.any(result.type()) : draft.operandBeside(result));
    }

    /** A comparison of the value, often with zero, which most special cases are about. */
    static Value test(Draft draft, Value value) {
        return switch (draft.dice.below(5)) {
            case 0, 1 ->
                Arithmetic.compare(draft, Arithmetic.predicate(draft.dice), value, Constants.of(value.type(), 0));
            case 2 -> testAfter(draft, draft.dice.oneOf(BinaryOp.AND, BinaryOp.ADD), value);
            default -> Arithmetic.compare(draft, value);
        };
    }

    static void either(Draft draft, Value test, Value one, Value other) {
        boolean swap = draft.dice.percent(50);
        Arithmetic.select(draft, test, swap ? other : one, swap ? one : other);
    }

    /** {@code (x op a) op' (x op b)}. */
    private static void distributed(Draft draft, Value value) {
        BinaryOp inner = operator(draft);
        Value left = Arithmetic.emit(draft, inner, value, draft.operandBeside(value));
        Value right = Arithmetic.emit(draft, inner, value, draft.operandBeside(left));
        if (draft.dice.percent(30)) {
            Arithmetic.compare(draft, Arithmetic.predicate(draft.dice), left, right);
        } else {
            Arithmetic.emit(draft, operator(draft), left, right);
        }
    }

    /** One that is defined for any operands. */
    private static BinaryOp operator(Draft draft) {
        return draft.dice.oneOf(BinaryOp.ADD, BinaryOp.SUB, BinaryOp.AND, BinaryOp.OR, BinaryOp.XOR, BinaryOp.MUL);
    }
}
