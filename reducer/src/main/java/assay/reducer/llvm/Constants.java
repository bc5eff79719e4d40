package assay.reducer.llvm;

import assay.ir.edit.Lists;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Names;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Rewrite;
import assay.reducer.llvm.edit.Role;
import assay.reducer.llvm.edit.Uses;
import assay.reducer.llvm.edit.Values;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Makes constants simpler, in operands and in initializers. From simplest, numbers go 0, 1, -1, then by size. */
enum Constants implements Reduction<IrModule> {
    TO_ZERO,
    TO_ONE,
    TO_MINUS_ONE,
    /** A number with half the bits, or a vector with its first lane in all. */
    SMALLER,
    /** One element of an aggregate at a time. */
    ELEMENTS;

    @Override
    public IrModule apply(IrModule module, Picks picks) {
        return Rewrite.symbols(module, symbol -> switch (symbol) {
            case IrFunction function -> Uses.rewrite(function, (value, role) -> edit(value, role, picks));
            case GlobalVariable variable
            when variable.initializer() != null && !Names.isIntrinsic(variable.name()) ->
                variable.withInitializer(edit(variable.initializer(), Role.FREE, picks));
            default -> symbol;
        });
    }

    private Value edit(Value value, Role role, Picks picks) {
        if (value instanceof Value.Local || isZero(value) || !Role.isOrdinary(value.type())) {
            return value;
        }
        if (this == ELEMENTS && value instanceof Value.Aggregate aggregate) {
            return new Value.Aggregate(
                    value.type(),
                    Lists.map(
                            aggregate.elements(),
                            element ->
                                    (element instanceof Value.Aggregate ? this : TO_ZERO).edit(element, role, picks)));
        }
        Value simpler =
                this == TO_ZERO ? Values.simplest(value.type(), role) : role == Role.MASK ? null : simpler(value);
        return simpler != null && !simpler.equals(value) && picks.next() ? simpler : value;
    }

    private @Nullable Value simpler(Value value) {
        if (this == TO_ONE) {
            boolean hasZeros = value instanceof Value.Aggregate lanes
                    && lanes.elements().stream().anyMatch(Constants::isZero);
            return hasZeros ? null : Values.one(value.type());
        }
        if (value instanceof Value.Int number && number.signed().abs().bitLength() > 1) {
            BigInteger smaller =
                    number.signed().shiftRight(Math.max(1, number.signed().bitLength() / 2));
            return this == ELEMENTS
                    ? null
                    : new Value.Int(number.type(), this == SMALLER ? smaller : BigInteger.ONE.negate());
        }
        if (this == SMALLER
                && value instanceof Value.Aggregate lanes
                && value.type() instanceof Type.Vector vector
                && lanes.elements().stream().noneMatch(Constants::isZero)
                && lanes.elements().getFirst() instanceof Value.Int first) {
            return Values.splat(vector, first);
        }
        return null;
    }

    private static boolean isZero(Value value) {
        return value.equals(Value.zero(value.type()));
    }
}
