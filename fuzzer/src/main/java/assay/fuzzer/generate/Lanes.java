package assay.fuzzer.generate;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.List;

/** The same scalar work on neighbouring elements, with small differences: what a vectorizer looks for. */
final class Lanes {
    private Lanes() {}

    static void parallel(Draft draft) {
        Dice dice = draft.dice;
        Value vector = Composites.vector(draft);
        int count = ((Type.Vector) vector.type()).count();
        List<BinaryOp> operators = draft.swarm.operators();
        BinaryOp usual = dice.pick(operators);
        IntPredicate predicate = dice.percent(30) ? Arithmetic.predicate(dice) : null;
        Value second = dice.percent(40) ? draft.value(vector.type()) : null;
        List<Value> results = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Value index = Constants.of(Type.I32, dice.percent(85) ? i : dice.below(count));
            Value lane = draft.emit(new Operation.ExtractElement(vector, index));
            Value other = second != null
                    ? draft.emit(new Operation.ExtractElement(second, index))
                    : draft.constants.shiftAmount(lane.type());
            results.add(
                    predicate != null
                            ? Arithmetic.compare(
                                    draft, dice.percent(80) ? predicate : Arithmetic.predicate(dice), lane, other)
                            : Arithmetic.emit(draft, dice.percent(80) ? usual : dice.pick(operators), lane, other));
        }
        if (dice.percent(50)) {
            Value built = draft.constants.hole(
                    vector.type().withScalar(results.getFirst().type()));
            for (int i = 0; i < count; i++) {
                built = draft.emit(new Operation.InsertElement(built, results.get(i), Constants.of(Type.I32, i)));
            }
        } else {
            reduce(draft, results);
        }
    }

    private static void reduce(Draft draft, List<Value> lanes) {
        BinaryOp op = draft.dice.oneOf(BinaryOp.ADD, BinaryOp.AND, BinaryOp.OR, BinaryOp.XOR, BinaryOp.MUL);
        boolean logical = lanes.getFirst().type().equals(Type.I1) && draft.dice.percent(60);
        Value total = lanes.getFirst();
        for (Value lane : lanes.subList(1, lanes.size())) {
            Value next = draft.dice.percent(85) ? lane : draft.dice.pick(lanes);
            if (!logical) {
                total = Arithmetic.emit(draft, op, total, next);
            } else if (op == BinaryOp.AND || op == BinaryOp.MUL) {
                total = Arithmetic.select(draft, total, next, Constants.of(Type.I1, 0));
            } else {
                total = Arithmetic.select(draft, total, Constants.of(Type.I1, 1), next);
            }
        }
    }
}
