package assay.semantics.term;

import java.math.BigInteger;

/** Shifts. One by a constant becomes a product or a slice. */
final class ShiftRules {
    private ShiftRules() {}

    static Term shift(Op op, Term value, Term amount) {
        int width = value.width;
        if (value.isZero() || amount.isZero() || (op == Op.ASHR && value.isOnes())) {
            return value;
        }
        if (op == Op.ASHR && value.isNegative().isZero()) {
            return shift(Op.LSHR, value, amount);
        }
        if (value.isConstant() && amount.isConstant()) {
            return value.terms.node(op, width, value, amount);
        }
        if (ChoiceRules.isConstantChoice(amount)) {
            return amount.args[0].ite(shift(op, value, amount.args[1]), shift(op, value, amount.args[2]));
        }
        if (!amount.isConstant()) {
            return value.terms.node(op, width, value, amount);
        }
        int distance = amount.value()
                .min(BigInteger.valueOf(op == Op.ASHR ? width - 1 : width))
                .intValue();
        if (distance == width) {
            return value.constant(0);
        }
        return op == Op.SHL
                ? value.mul(value.constant(BigInteger.ONE.shiftLeft(distance)))
                : value.extract(distance, width - distance).resize(width, op == Op.ASHR);
    }
}
