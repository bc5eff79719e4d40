package assay.fuzzer.generate;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Type;
import assay.optimizer.toolchain.Feature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The small part of the language that one function draws from. Few types and few operations make the same ones meet
 * often, which is what a fold needs to fire.
 *
 * @param steps each as often as its weight
 * @param constants the chance, in percent, that an operand is a constant; the next three are chances too
 * @param holes that a constant or one of its lanes is undef or poison
 */
record Swarm(
        Topic topic,
        List<Type> types,
        Type floating,
        List<Step> steps,
        List<BinaryOp> operators,
        boolean memory,
        int constants,
        int flags,
        int attributes,
        int holes) {
    private static final List<Integer> USUAL_WIDTHS = List.of(4, 8, 8, 8, 8, 8, 16, 16, 32, 32, 32, 64);
    private static final List<Integer> ODD_WIDTHS = List.of(1, 2, 3, 5, 6, 7, 9, 12, 24, 33, 65, 128);
    private static final List<BinaryOp> CHEAP = List.of(
            BinaryOp.ADD,
            BinaryOp.SUB,
            BinaryOp.AND,
            BinaryOp.OR,
            BinaryOp.XOR,
            BinaryOp.SHL,
            BinaryOp.LSHR,
            BinaryOp.ASHR,
            BinaryOp.MUL);
    private static final List<BinaryOp> DIVISIONS = List.of(BinaryOp.UDIV, BinaryOp.SDIV, BinaryOp.UREM, BinaryOp.SREM);

    static Swarm draw(Dice dice, Topic topic, Set<Topic> allowed, Set<Feature> features) {
        boolean memory = switch (topic) {
            case INTEGER, FLOAT -> false;
            case MEMORY, LIBRARY, ORDERED -> true;
            case LOOP -> allowed.contains(Topic.MEMORY) && dice.percent(40);
        };
        List<Type> types = new ArrayList<>();
        int lanes = dice.percent(topic == Topic.INTEGER ? 20 : 8) ? dice.oneOf(1, 2, 2, 2, 3, 4, 4) : 0;
        for (int i = dice.oneOf(1, 1, 1, 2, 2, 3); i > 0; i--) {
            Type scalar = new Type.Int(dice.pick(dice.percent(memory ? 3 : 12) ? ODD_WIDTHS : USUAL_WIDTHS));
            types.add(
                    lanes > 0 && (types.isEmpty() || dice.percent(60))
                            ? new Type.Vector(lanes, false, scalar)
                            : scalar);
        }
        List<Step> steps = new ArrayList<>();
        int variety = dice.oneOf(25, 40, 70);
        for (Step step : Step.values()) {
            boolean possible = switch (step.family) {
                case VALUES, BRANCHES -> true;
                case VECTORS -> lanes > 0;
                case MEMORY -> memory;
                case FLOATS -> topic == Topic.FLOAT;
                case LOOPS -> topic == Topic.LOOP;
                case LIBRARY -> topic == Topic.LIBRARY;
                case ORDERED -> topic == Topic.ORDERED;
            };
            int chance = switch (step.family) {
                case VALUES -> topic == Topic.FLOAT ? variety / 3 : variety;
                case BRANCHES -> memory ? 55 : 25;
                case VECTORS, MEMORY -> 55;
                case FLOATS, LOOPS, ORDERED -> 75;
                case LIBRARY -> 100;
            };
            if (possible
                    && (step == (topic == Topic.FLOAT ? Step.FLOAT_ARITHMETIC : Step.BINARY) || dice.percent(chance))) {
                steps.addAll(Collections.nCopies(step.weight * dice.between(1, 3), step));
            }
        }
        List<BinaryOp> operators = new ArrayList<>(dice.subset(CHEAP, dice.oneOf(20, 40, 80)));
        if (dice.percent(20)) {
            operators.add(dice.pick(DIVISIONS));
        }
        Type floating = features.contains(Feature.BFLOAT) && dice.percent(3)
                ? Type.Floating.BFLOAT
                : dice.oneOf(
                        Type.Floating.HALF,
                        Type.Floating.HALF,
                        Type.Floating.HALF,
                        Type.Floating.FLOAT,
                        Type.Floating.FLOAT,
                        Type.Floating.DOUBLE);
        return new Swarm(
                topic,
                types,
                types.getFirst().withScalar(floating),
                steps,
                operators,
                memory,
                dice.oneOf(25, 50, 70),
                dice.oneOf(0, 10, 20, 35),
                dice.oneOf(0, 0, 15, 35),
                dice.oneOf(0, 0, 0, lanes > 0 ? 12 : 0, 3));
    }
}
