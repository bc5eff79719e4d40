package assay.fuzzer.mutate;

import assay.fuzzer.generate.Constants;
import assay.fuzzer.generate.Dice;
import assay.ir.edit.Flags;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.FloatPredicate;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Edits of what an instruction does. */
final class OperationEdits {
    private OperationEdits() {}

    static void flag(Mutant mutant) {
        mutant.at(spot -> !flags(mutant, spot.operation()).isEmpty(), spot -> {
            Set<Flag> flags = EnumSet.noneOf(Flag.class);
            flags.addAll(spot.operation().flags());
            Flag flag = mutant.dice.pick(flags(mutant, spot.operation()));
            if (flags.removeAll(EnumSet.of(Flag.FAST, Flag.REASSOC, Flag.ARCP, Flag.CONTRACT, Flag.AFN))
                    || !flags.remove(flag)) {
                flags.add(flag);
            }
            mutant.set(spot, Flags.with(spot.operation(), flags));
        });
    }

    /** Those with an exact meaning that this LLVM takes on this operation. */
    private static List<Flag> flags(Mutant mutant, Operation operation) {
        Set<Feature> features = mutant.features;
        return Flags.allowed(operation).stream()
                .filter(flag -> switch (flag) {
                    case NUW, NSW, NUSW ->
                        operation instanceof Operation.Binary
                                || features.contains(
                                        operation instanceof Operation.Cast ? Feature.TRUNC_FLAGS : Feature.GEP_FLAGS);
                    case EXACT, INBOUNDS -> true;
                    case DISJOINT -> features.contains(Feature.DISJOINT);
                    case NNEG ->
                        features.contains(
                                operation.type().scalar() instanceof Type.Int ? Feature.NNEG : Feature.TRUNC_FLAGS);
                    case SAMESIGN -> features.contains(Feature.SAMESIGN);
                    case NNAN, NINF, NSZ ->
                        features.contains(operation instanceof Operation.Cast ? Feature.SAMESIGN : Feature.FNEG);
                    default -> false;
                })
                .toList();
    }

    static void predicate(Mutant mutant) {
        mutant.at(
                spot -> spot.operation() instanceof Operation.ICmp || spot.operation() instanceof Operation.FCmp,
                spot -> mutant.set(
                        spot,
                        switch (spot.operation()) {
                            case Operation.ICmp o ->
                                new Operation.ICmp(
                                        mutant.dice.oneOf(IntPredicate.values()), o.flags(), o.left(), o.right());
                            case Operation.FCmp o ->
                                new Operation.FCmp(
                                        mutant.dice.oneOf(FloatPredicate.values()), o.flags(), o.left(), o.right());
                            case Operation other -> other;
                        }));
    }

    static void operator(Mutant mutant) {
        Dice dice = mutant.dice;
        mutant.at(spot -> spot.instruction().name() != null, spot -> {
            Operation changed = switch (spot.operation()) {
                case Operation.Binary o ->
                    new Operation.Binary(
                            dice.percent(25) && !o.op().isFloating()
                                    ? dice.pick(Families.INTEGER)
                                    : relative(dice, Families.CLOSE, o.op()),
                            Set.of(),
                            o.left(),
                            o.right());
                case Operation.Cast o ->
                    new Operation.Cast(relative(dice, Families.CASTS, o.op()), Set.of(), o.value(), o.type());
                case Operation.Call o
                when !Families.intrinsics(o).isEmpty()
                        && o.site().callee() instanceof Value.Global(Type type, String name) -> {
                    String other = dice.pick(Families.intrinsics(o))
                            + name.substring(Intrinsics.baseName(name).length());
                    yield new Operation.Call(Set.of(), o.site().withCallee(new Value.Global(type, other)));
                }
                case Operation other -> other;
            };
            Set<Flag> kept = EnumSet.noneOf(Flag.class);
            spot.operation().flags().stream()
                    .filter(flags(mutant, changed)::contains)
                    .forEach(kept::add);
            mutant.set(spot, Flags.with(changed, kept));
        });
    }

    private static <T> T relative(Dice dice, List<List<T>> families, T member) {
        List<List<T>> own = Lists.filter(families, family -> family.contains(member));
        return own.isEmpty() ? member : dice.pick(dice.pick(own));
    }

    static void commute(Mutant mutant) {
        mutant.at(
                spot -> !(spot.operation() instanceof Operation.Terminator),
                spot -> mutant.set(
                        spot,
                        switch (spot.operation()) {
                            case Operation.Binary o -> new Operation.Binary(o.op(), o.flags(), o.right(), o.left());
                            case Operation.ICmp o -> new Operation.ICmp(o.predicate(), o.flags(), o.right(), o.left());
                            case Operation.FCmp o -> new Operation.FCmp(o.predicate(), o.flags(), o.right(), o.left());
                            case Operation.Select o ->
                                new Operation.Select(o.flags(), o.condition(), o.ifFalse(), o.ifTrue());
                            case Operation.ShuffleVector o ->
                                new Operation.ShuffleVector(o.right(), o.left(), o.mask());
                            case Operation other -> other;
                        }));
    }

    /** A fold that is right for {@code and} is often wrong for the select that keeps poison out. */
    static void logical(Mutant mutant) {
        mutant.at(
                spot -> spot.operation() instanceof Operation.Binary o
                        && o.type().scalar().equals(Type.I1)
                        && Mutant.isNumber(o.type()),
                spot -> {
                    Operation.Binary o = (Operation.Binary) spot.operation();
                    boolean swap = mutant.dice.percent(50);
                    Value first = swap ? o.right() : o.left();
                    Value second = swap ? o.left() : o.right();
                    mutant.set(
                            spot,
                            o.op() == BinaryOp.AND
                                    ? new Operation.Select(Set.of(), first, second, Constants.of(o.type(), 0))
                                    : new Operation.Select(Set.of(), first, Constants.of(o.type(), 1), second));
                });
    }
}
