package assay.fuzzer.mutate;

import static java.util.Objects.requireNonNull;

import assay.fuzzer.generate.Constants;
import assay.fuzzer.generate.Dice;
import assay.ir.analysis.Cfg;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A function that is being edited. */
final class Mutant {
    final Dice dice;
    final Set<Feature> features;
    final Constants constants;
    private IrFunction function;

    /** An instruction's place. */
    record Spot(int block, int index, Instruction instruction) {
        Operation operation() {
            return instruction.operation();
        }

        Value.Local value() {
            return new Value.Local(operation().type(), requireNonNull(instruction.name()));
        }

        /** Whether instructions may go just before it. */
        boolean isOrdinary() {
            return !(operation() instanceof Operation.Phi || operation() instanceof Operation.LandingPad);
        }
    }

    Mutant(IrFunction function, Dice dice, Set<Feature> features) {
        this.function = function;
        this.dice = dice;
        this.features = features;
        constants = new Constants(dice, dice.oneOf(0, 0, 15), features.contains(Feature.POISON));
        spots().stream().flatMap(spot -> Operands.of(spot.operation()).stream()).forEach(operand -> {
            if ((operand instanceof Value.Aggregate all && !all.elements().isEmpty()
                            ? all.elements().getFirst()
                            : operand)
                    instanceof Value.Int number) {
                constants.remember(number);
            }
        });
    }

    static boolean isNumber(Type type) {
        return !(type instanceof Type.Vector vector && vector.scalable())
                && (type.scalar() instanceof Type.Int || type.scalar() instanceof Type.Floating);
    }

    IrFunction function() {
        return function;
    }

    void become(IrFunction changed) {
        function = changed;
    }

    List<Spot> spots() {
        List<Spot> spots = new ArrayList<>();
        for (int block = 0; block < function.blocks().size(); block++) {
            List<Instruction> instructions = function.blocks().get(block).instructions();
            for (int index = 0; index < instructions.size(); index++) {
                spots.add(new Spot(block, index, instructions.get(index)));
            }
        }
        return spots;
    }

    /** Edits one of the instructions that fit, if there is any. */
    void at(Predicate<Spot> fits, Consumer<Spot> edit) {
        List<Spot> fitting = Lists.filter(spots(), fits);
        if (!fitting.isEmpty()) {
            edit.accept(dice.pick(fitting));
        }
    }

    void set(Spot spot, Operation operation) {
        splice(spot, List.of(spot.instruction().withOperation(operation)));
    }

    /** Puts these instructions in the place of one. */
    void splice(Spot spot, List<Instruction> replacement) {
        List<Block> blocks = new ArrayList<>(function.blocks());
        List<Instruction> instructions =
                new ArrayList<>(blocks.get(spot.block()).instructions());
        instructions.remove(spot.index());
        instructions.addAll(spot.index(), replacement);
        blocks.set(spot.block(), new Block(blocks.get(spot.block()).label(), instructions));
        function = function.withBlocks(blocks);
    }

    /** A new instruction, under a name that nothing else has. */
    Instruction name(Operation operation) {
        return new Instruction("m" + Integer.toString(dice.below(Integer.MAX_VALUE), Character.MAX_RADIX), operation);
    }

    static Value.Local value(Instruction instruction) {
        return new Spot(0, 0, instruction).value();
    }

    /** The values of this type that dominate the spot. */
    List<Value> available(Spot spot, Type type) {
        List<Value> values = new ArrayList<>();
        function.parameters().forEach(parameter -> values.add(new Value.Local(parameter.type(), parameter.name())));
        Cfg cfg = new Cfg(function);
        for (Spot other : spots()) {
            boolean before = other.block() == spot.block()
                    ? other.index() < spot.index()
                    : cfg.dominates(other.block(), spot.block());
            if (before && other.instruction().name() != null && !(other.operation() instanceof Operation.Terminator)) {
                values.add(other.value());
            }
        }
        return Lists.filter(values, value -> value.type().equals(type));
    }

    /** One of those, or a constant. */
    Value operand(Spot spot, Type type) {
        List<Value> values = available(spot, type);
        return values.isEmpty() || dice.percent(40) ? constants.any(type) : dice.pick(values);
    }
}
