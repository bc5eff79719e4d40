package assay.fuzzer.mutate;

import static java.util.Objects.requireNonNull;

import assay.fuzzer.Retyping;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Edits of a whole function: its types, its uses and its result. */
final class ShapeEdits {
    private ShapeEdits() {}

    /** In a narrow type, constants meet the edges of their range, and a few inputs cover much of it. */
    static void narrow(Mutant mutant) {
        int from = Retyping.ownWidth(mutant.function());
        if (from == 0 || !onlyCallsFamilies(mutant)) {
            return;
        }
        Retyping retyping = new Retyping(from, mutant.dice.oneOf(2, 3, 4, 5, 8, 8, 8, 16, 33)) {
            @Override
            protected Value.Int constant(Value.Int number) {
                Type.Int type = new Type.Int(bits(number.type().bits()));
                int old = number.type().bits();
                BigInteger signed = number.signed();
                boolean nearWidth = old > 4
                        && signed.subtract(BigInteger.valueOf(old)).abs().compareTo(BigInteger.ONE) <= 0;
                if (signed.bitLength() == old - 1 && old > type.bits()) {
                    return new Value.Int(type, signed.shiftRight(old - type.bits()));
                }
                return new Value.Int(
                        type, nearWidth ? signed.add(BigInteger.valueOf((long) type.bits() - old)) : signed);
            }
        };
        try {
            mutant.become(retyping.function(plain(mutant.function())));
        } catch (Retyping.Refusal | Retyping.Misfit expected) {
            // The function stays as it is, and another edit is tried.
        }
    }

    /** Two lanes for every number. */
    static void vectorize(Mutant mutant) {
        IrFunction function = plain(mutant.function());
        Predicate<Type> scalar = type -> Mutant.isNumber(type) && !(type instanceof Type.Vector);
        if (!isStraight(function)
                || !onlyCallsFamilies(mutant)
                || !function.signature().parameters().stream().allMatch(scalar)
                || !mutant.spots().stream()
                        .allMatch(spot -> Operands.of(spot.operation()).stream()
                                        .allMatch(one -> one instanceof Value.Global
                                                ? spot.operation() instanceof Operation.Call
                                                : scalar.test(one.type()))
                                && (spot.operation() instanceof Operation.Return
                                        || scalar.test(spot.operation().type())))) {
            return;
        }
        List<Instruction> body = Lists.map(
                function.blocks().getFirst().instructions(),
                one -> one.withOperation(
                        switch (one.operation()) {
                            case Operation.Cast o ->
                                new Operation.Cast(o.op(), o.flags(), pair(o.value()), pair(o.type()));
                            case Operation.Call o -> {
                                List<Value> arguments = Lists.map(
                                        o.site().arguments(),
                                        argument -> Families.endsInFlag(o)
                                                        && argument.equals(o.site()
                                                                .arguments()
                                                                .getLast())
                                                ? argument.value()
                                                : pair(argument.value()));
                                String name = requireNonNull(Intrinsics.called(o.site()))
                                        .replaceFirst("\\.(\\w+)$", ".v2$1");
                                yield new Operation.Call(o.flags(), CallSite.of(pair(o.type()), name, arguments));
                            }
                            case Operation other -> Operands.map(other, ShapeEdits::pair);
                        }));
        mutant.become(function.withResult(function.result().equals(Type.VOID) ? Type.VOID : pair(function.result()))
                .withParameters(Lists.map(
                        function.parameters(),
                        one -> new IrFunction.Parameter(pair(one.type()), one.attributes(), one.name())))
                .withBlocks(List.of(new Block(function.blocks().getFirst().label(), body))));
    }

    private static Type.Vector pair(Type type) {
        return new Type.Vector(2, false, type);
    }

    private static Value pair(Value value) {
        return value instanceof Value.Local local
                ? new Value.Local(pair(local.type()), local.name())
                : new Value.Aggregate(pair(value.type()), List.of(value, value));
    }

    /** Tests call a function to give a value a second use, which blocks some folds, and tells that value to the world. */
    static void dropUses(Mutant mutant) {
        mutant.at(
                spot -> spot.operation() instanceof Operation.Call call
                        && call.type().equals(Type.VOID),
                spot -> mutant.splice(spot, List.of()));
    }

    /** Returns an earlier value along with the result, which gives it one more use. */
    static void returnAnother(Mutant mutant) {
        IrFunction function = mutant.function();
        Mutant.Spot last = mutant.spots().getLast();
        if (!isStraight(function) || !(last.operation() instanceof Operation.Return(Value result)) || result == null) {
            return;
        }
        mutant.at(spot -> spot.instruction().name() != null, spot -> {
            Type both = new Type.Struct(List.of(result.type(), spot.value().type()), false);
            Instruction first = mutant.name(new Operation.InsertValue(new Value.Zero(both), result, List.of(0)));
            Instruction second = mutant.name(new Operation.InsertValue(Mutant.value(first), spot.value(), List.of(1)));
            mutant.splice(
                    last, List.of(first, second, new Instruction(null, new Operation.Return(Mutant.value(second)))));
            mutant.become(plain(mutant.function()).withResult(both));
        });
    }

    /** Computes one of the operands as another function computes its result. */
    static void splice(Mutant mutant, IrFunction donor) {
        if (!isStraight(donor)
                || !Mutant.isNumber(donor.result())
                || !donor.signature().parameters().stream().allMatch(Mutant::isNumber)) {
            return;
        }
        Predicate<Value> fits =
                value -> value instanceof Value.Local && value.type().equals(donor.result());
        mutant.at(
                spot -> spot.isOrdinary()
                        && Operands.of(spot.operation()).stream().anyMatch(fits),
                spot -> {
                    Value replaced = mutant.dice.pick(Lists.filter(Operands.of(spot.operation()), fits));
                    Map<Value, Value> copies = new HashMap<>();
                    for (IrFunction.Parameter parameter : donor.parameters()) {
                        boolean first = parameter.type().equals(replaced.type()) && !copies.containsValue(replaced);
                        copies.put(
                                new Value.Local(parameter.type(), parameter.name()),
                                first ? replaced : mutant.operand(spot, parameter.type()));
                    }
                    List<Instruction> instructions = new ArrayList<>();
                    for (Instruction one : donor.blocks().getFirst().instructions()) {
                        Operation operation = Operands.map(one.operation(), value -> copies.getOrDefault(value, value));
                        if (operation instanceof Operation.Return(Value result) && result != null) {
                            instructions.add(spot.instruction()
                                    .withOperation(Operands.map(
                                            spot.operation(), value -> value.equals(replaced) ? result : value)));
                        } else if (one.name() != null) {
                            instructions.add(mutant.name(operation));
                            copies.put(Mutant.value(one), Mutant.value(instructions.getLast()));
                        }
                    }
                    mutant.splice(spot, instructions);
                });
    }

    private static boolean isStraight(IrFunction function) {
        return function.blocks().size() == 1 && function.blocks().getFirst().terminator() instanceof Operation.Return;
    }

    private static boolean onlyCallsFamilies(Mutant mutant) {
        return mutant.spots().stream()
                .allMatch(spot -> Operands.site(spot.operation()) == null
                        || (!Families.intrinsics(spot.operation()).isEmpty()
                                && requireNonNull(Operands.site(spot.operation()))
                                        .resultAttributes()
                                        .isEmpty()));
    }

    /** Without the attributes that suit only the types that it has now. */
    private static IrFunction plain(IrFunction function) {
        UnaryOperator<List<Attribute>> kept = attributes ->
                Lists.filter(attributes, attribute -> attribute.name().equals("noundef"));
        return function.withResultAttributes(kept.apply(function.resultAttributes()))
                .withParameters(Lists.map(
                        function.parameters(),
                        one -> new IrFunction.Parameter(one.type(), kept.apply(one.attributes()), one.name())));
    }
}
