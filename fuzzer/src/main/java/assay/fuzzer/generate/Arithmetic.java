package assay.fuzzer.generate;

import static java.util.Objects.requireNonNull;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Operators, comparisons and selects. */
final class Arithmetic {
    private static final List<IntPredicate> PREDICATES = Stream.concat(
                    Stream.of(IntPredicate.values()), Stream.of(IntPredicate.EQ, IntPredicate.EQ, IntPredicate.NE))
            .toList();

    private Arithmetic() {}

    static void binary(Draft draft) {
        BinaryOp op = draft.dice.pick(draft.swarm.operators());
        Value value = draft.integer();
        Type type = value.type();
        switch (op) {
            case SHL, LSHR, ASHR -> {
                Value amount = shiftAmount(draft, type);
                boolean constant = amount instanceof Value.Local && draft.dice.percent(40);
                emit(draft, op, constant ? draft.constants.any(type) : value, amount);
            }
            case UDIV, SDIV, UREM, SREM ->
                emit(draft, op, value, draft.dice.percent(75) ? draft.constants.divisor(type) : draft.value(type));
            default -> {
                Value other = draft.operandBeside(value);
                boolean swap = draft.dice.percent(op == BinaryOp.SUB ? 50 : 15);
                emit(draft, op, swap ? other : value, swap ? value : other);
            }
        }
    }

    /** Mostly in range, or the result would be poison on nearly every input. */
    static Value shiftAmount(Draft draft, Type type) {
        if (draft.dice.percent(70)) {
            return draft.constants.shiftAmount(type);
        }
        Value amount = draft.value(type);
        Value mask = Constants.of(type, Integer.highestOneBit(Constants.bits(type)) - 1L);
        return draft.dice.percent(50) ? amount : emit(draft, BinaryOp.AND, amount, mask);
    }

    static Value emit(Draft draft, BinaryOp op, Value left, Value right) {
        return draft.emit(new Operation.Binary(op, flags(draft, op), left, right));
    }

    static Set<Flag> flags(Draft draft, BinaryOp op) {
        return switch (op) {
            case ADD, SUB, MUL, SHL -> draft.flags(Flag.NUW, Flag.NSW);
            case LSHR, ASHR, UDIV, SDIV -> draft.flags(Flag.EXACT);
            case OR -> draft.flagsIf(Feature.DISJOINT, Flag.DISJOINT);
            default -> Set.of();
        };
    }

    static IntPredicate predicate(Dice dice) {
        return dice.pick(PREDICATES);
    }

    static Value compare(Draft draft, Value value) {
        Value other = draft.operandBeside(value);
        boolean swap = draft.dice.percent(20);
        return compare(draft, predicate(draft.dice), swap ? other : value, swap ? value : other);
    }

    static Value compare(Draft draft, IntPredicate predicate, Value left, Value right) {
        return draft.emit(new Operation.ICmp(predicate, draft.flagsIf(Feature.SAMESIGN, Flag.SAMESIGN), left, right));
    }

    /** A boolean of this type, {@code i1} or a vector of it: one in scope, or a new comparison. */
    static Value condition(Draft draft, Type type) {
        Value known = draft.scope.pick(draft.dice, type::equals);
        if (known != null && draft.dice.percent(45)) {
            return known;
        }
        if (draft.swarm.topic() == Topic.FLOAT && draft.dice.percent(60)) {
            return Conversions.convert(draft, Floats.test(draft, Floats.any(draft)), type);
        }
        if (draft.swarm.memory() && type.equals(Type.I1) && draft.dice.percent(20)) {
            return Pointers.test(draft);
        }
        Value value = draft.integer();
        return compare(
                draft,
                Conversions.convert(draft, value, type.withScalar(value.type().scalar())));
    }

    static void select(Draft draft) {
        Value value = draft.integer();
        Value condition = condition(draft, draft.dice.percent(75) ? value.type().withScalar(Type.I1) : Type.I1);
        Value other = draft.operandBeside(value);
        value = draft.dice.percent(15) ? draft.constants.any(value.type()) : value;
        boolean swap = draft.dice.percent(50);
        select(draft, condition, swap ? other : value, swap ? value : other);
    }

    static Value select(Draft draft, Value condition, Value ifTrue, Value ifFalse) {
        return draft.emit(new Operation.Select(Set.of(), condition, ifTrue, ifFalse));
    }

    static void logic(Draft draft) {
        Type type = draft.type().withScalar(Type.I1);
        join(draft, condition(draft, type), condition(draft, type));
    }

    /** Joins two booleans, bitwise or with the select that keeps poison out. */
    static void join(Draft draft, Value left, Value right) {
        Type type = left.type();
        switch (draft.dice.below(5)) {
            case 0 -> select(draft, left, right, Constants.of(type, 0));
            case 1 -> select(draft, left, Constants.of(type, 1), right);
            case 2 -> emit(draft, BinaryOp.XOR, left, draft.dice.oneOf(right, Constants.of(type, 1)));
            default -> emit(draft, draft.dice.oneOf(BinaryOp.AND, BinaryOp.OR), left, right);
        }
    }

    static void freeze(Draft draft) {
        if (draft.context.has(Feature.FREEZE)) {
            draft.emit(new Operation.Freeze(requireNonNull(draft.scope.pick(draft.dice, _ -> true))));
        }
    }
}
