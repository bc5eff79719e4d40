package assay.fuzzer.mutate;

import assay.fuzzer.generate.Constants;
import assay.fuzzer.generate.Dice;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiPredicate;

/** Edits of what an instruction works on. */
final class OperandEdits {
    private OperandEdits() {}

    static void constant(Mutant mutant) {
        edit(
                mutant,
                (spot, operand) -> !(operand instanceof Value.Local),
                (spot, operand, _) -> vary(mutant, spot, operand));
    }

    /** Folds often need two constants to be equal, so all the copies of one change together. */
    static void everywhere(Mutant mutant) {
        List<Value> constants = mutant.spots().stream()
                .flatMap(spot -> free(spot.operation()).stream())
                .filter(value -> !(value instanceof Value.Local))
                .toList();
        if (!constants.isEmpty()) {
            Value old = mutant.dice.pick(constants);
            Value changed = mutant.constants.any(old.type());
            mutant.spots().stream()
                    .filter(spot -> spot.operation() instanceof Operation.Binary
                            || spot.operation() instanceof Operation.ICmp
                            || spot.operation() instanceof Operation.FCmp
                            || spot.operation() instanceof Operation.Select)
                    .forEach(spot -> mutant.set(
                            spot, Operands.map(spot.operation(), value -> value.equals(old) ? changed : value)));
        }
    }

    static void other(Mutant mutant) {
        edit(
                mutant,
                (spot, _) -> spot.isOrdinary() && !isMask(spot),
                (spot, operand, _) ->
                        Families.endsInFlag(spot.operation()) && operand.type().equals(Type.I1)
                                ? operand
                                : mutant.operand(spot, operand.type()));
    }

    /** Puts another operation between a value and one of its uses. */
    static void wrap(Mutant mutant) {
        Dice dice = mutant.dice;
        edit(
                mutant,
                (spot, operand) -> spot.isOrdinary() && operand instanceof Value.Local,
                (spot, operand, before) -> {
                    Type type = operand.type();
                    boolean floating = type.scalar() instanceof Type.Floating;
                    before.add(mutant.name(
                            switch (dice.below(6)) {
                                case 0 ->
                                    mutant.features.contains(Feature.FREEZE)
                                            ? new Operation.Freeze(operand)
                                            : new Operation.Cast(CastOp.BITCAST, Set.of(), operand, type);
                                case 1 ->
                                    floating
                                            ? new Operation.Binary(
                                                    BinaryOp.FSUB, Set.of(), mutant.constants.any(type), operand)
                                            : new Operation.Binary(
                                                    BinaryOp.XOR, Set.of(), operand, Constants.of(type, -1));
                                default ->
                                    new Operation.Binary(
                                            dice.pick(floating ? Families.FLOATING : Families.INTEGER),
                                            Set.of(),
                                            operand,
                                            mutant.operand(spot, type));
                            }));
                    return Mutant.value(before.getLast());
                });
    }

    /** Lets a value through only when some integer passes a test. */
    static void guard(Mutant mutant) {
        edit(
                mutant,
                (spot, operand) -> spot.isOrdinary() && operand instanceof Value.Local,
                (spot, operand, before) -> {
                    List<Type> tested = Lists.filter(
                            mutant.function().signature().parameters(),
                            type -> type.scalar() instanceof Type.Int
                                    && type.withScalar(Type.I1)
                                            .equals(operand.type().withScalar(Type.I1)));
                    if (tested.isEmpty()) {
                        return operand;
                    }
                    Type type = mutant.dice.pick(tested);
                    Value left = mutant.dice.pick(mutant.available(spot, type));
                    before.add(mutant.name(new Operation.ICmp(
                            mutant.dice.oneOf(IntPredicate.values()), Set.of(), left, mutant.operand(spot, type))));
                    before.add(mutant.name(new Operation.Select(
                            Set.of(), Mutant.value(before.getLast()), operand, mutant.operand(spot, operand.type()))));
                    return Mutant.value(before.getLast());
                });
    }

    private static Value vary(Mutant mutant, Mutant.Spot spot, Value constant) {
        Dice dice = mutant.dice;
        if (Families.endsInFlag(spot.operation())
                && constant instanceof Value.Int flag
                && flag.type().equals(Type.I1)) {
            return Value.integer(Type.I1, 1 - flag.value().longValue());
        }
        // A lane past the end gives only poison, and several passes crash on it.
        if (constant instanceof Value.Int index
                && index.equals(Operands.laneIndex(spot.operation()))
                && Operands.of(spot.operation()).getFirst().type() instanceof Type.Vector indexed
                && dice.percent(95)) {
            return Value.integer(index.type(), dice.below(indexed.count()));
        }
        if (!(constant.type() instanceof Type.Vector vector) || (!isMask(spot) && dice.percent(50))) {
            return mutant.constants.any(constant.type());
        }
        List<Value> lanes = new ArrayList<>(
                switch (constant) {
                    case Value.Aggregate all -> all.elements();
                    case Value.Splat splat -> Collections.nCopies(vector.count(), splat.element());
                    default -> Collections.nCopies(vector.count(), Value.zero(vector.element()));
                });
        Value lane = spot.operation() instanceof Operation.ShuffleVector shuffle
                ? Value.integer(
                        Type.I32, dice.below(2 * ((Type.Vector) shuffle.left().type()).count()))
                : mutant.constants.any(vector.element());
        lanes.set(dice.below(lanes.size()), dice.percent(50) ? mutant.constants.hole(vector.element()) : lane);
        return new Value.Aggregate(vector, lanes);
    }

    private static boolean isMask(Mutant.Spot spot) {
        return spot.operation() instanceof Operation.ShuffleVector;
    }

    private interface Change {
        /** @param before takes the instructions that the new operand needs */
        Value apply(Mutant.Spot spot, Value operand, List<Instruction> before);
    }

    private static void edit(Mutant mutant, BiPredicate<Mutant.Spot, Value> fits, Change change) {
        mutant.at(spot -> free(spot.operation()).stream().anyMatch(operand -> fits.test(spot, operand)), spot -> {
            Value chosen = mutant.dice.pick(Lists.filter(free(spot.operation()), operand -> fits.test(spot, operand)));
            List<Instruction> instructions = new ArrayList<>();
            Value changed = change.apply(spot, chosen, instructions);
            AtomicBoolean done = new AtomicBoolean();
            // The edges from one block to a phi must agree.
            boolean all = spot.operation() instanceof Operation.Phi;
            instructions.add(spot.instruction()
                    .withOperation(Operands.map(
                            spot.operation(),
                            value -> value.equals(chosen) && (all || !done.getAndSet(true)) ? changed : value)));
            mutant.splice(spot, instructions);
        });
    }

    /** The numbers among the operands that any other of their type may replace. */
    private static List<Value> free(Operation operation) {
        List<Value> operands = switch (operation) {
            case Operation.GetElementPtr address ->
                address.indices().stream().limit(1).toList();
            case Operation.ShuffleVector shuffle -> List.of(shuffle.mask());
            case Operation.Alloca _, Operation.Invoke _, Operation.CallBranch _ -> List.of();
            case Operation.Call call
            when Families.intrinsics(call).isEmpty() && Intrinsics.called(call.site()) != null ->
                Lists.filter(Operands.of(call), Value.Local.class::isInstance);
            default -> Operands.of(operation);
        };
        return Lists.filter(operands, operand -> Mutant.isNumber(operand.type()));
    }
}
