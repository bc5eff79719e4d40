package assay.fuzzer.backend;

import static java.util.Objects.requireNonNull;

import assay.fuzzer.generate.Dice;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Block;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.reducer.llvm.edit.Rewrite;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Adds what DAG combines feed on, and {@code opt} would have cleaned away: values that are frozen for some uses and not
 * for others, frozen results, and detours through other widths.
 */
public final class Seasoning {
    private final Dice dice;
    private final int freezes;
    private final int detours;
    private final List<Instruction> made = new ArrayList<>();
    private int names;

    private Seasoning(Dice dice, boolean mayFreeze) {
        this.dice = dice;
        freezes = mayFreeze ? dice.oneOf(0, 0, 10, 30) : 0;
        detours = dice.oneOf(0, 0, 10, 30);
    }

    public static IrModule of(IrModule module, Dice dice, boolean mayFreeze) {
        return Rewrite.functions(module, function -> {
            Seasoning seasoning = new Seasoning(dice, mayFreeze);
            return function.withBlocks(Lists.map(function.blocks(), block -> {
                seasoning.made.clear();
                block.instructions().forEach(seasoning::season);
                return new Block(block.label(), List.copyOf(seasoning.made));
            }));
        });
    }

    private void season(Instruction instruction) {
        Operation operation = instruction.operation();
        if (!(operation instanceof Operation.Binary
                || operation instanceof Operation.ICmp
                || operation instanceof Operation.Select)) {
            made.add(instruction);
            return;
        }
        List<Value> locals = Lists.filter(Operands.of(operation), Value.Local.class::isInstance);
        Instruction seasoned = instruction.withOperation(Operands.map(operation, operand -> {
            List<Value> alike = Lists.filter(locals, other -> other.type().equals(operand.type()));
            Value value =
                    !alike.isEmpty() && dice.percent(freezes) ? add(new Operation.Freeze(dice.pick(alike))) : operand;
            return value instanceof Value.Local && dice.percent(detours) ? detour(value) : value;
        }));
        made.add(
                dice.percent(freezes)
                        ? new Instruction(instruction.name(), new Operation.Freeze(add(seasoned.operation())))
                        : seasoned);
    }

    private Value detour(Value value) {
        if (!(value.type().scalar() instanceof Type.Int(int bits))) {
            return value;
        }
        int other = dice.oneOf(1, 7, 8, 16, 24, 32, 33, 64, 65, 128);
        return other == bits ? value : resize(resize(value, other), bits);
    }

    private Value resize(Value value, int bits) {
        CastOp op =
                bits < ((Type.Int) value.type().scalar()).bits() ? CastOp.TRUNC : dice.oneOf(CastOp.ZEXT, CastOp.SEXT);
        return add(new Operation.Cast(op, Set.of(), value, value.type().withScalar(new Type.Int(bits))));
    }

    private Value add(Operation operation) {
        made.add(new Instruction("dag." + names++, operation));
        return new Value.Local(operation.type(), requireNonNull(made.getLast().name()));
    }
}
