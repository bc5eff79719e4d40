package assay.fuzzer.generate;

import assay.ir.llvm.CastOp;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Vectors, structs and arrays as values. */
final class Composites {
    private Composites() {}

    static Value vector(Draft draft) {
        Value found = draft.scope.pick(draft.dice, type -> type instanceof Type.Vector && !Floats.isFloat(type));
        return found != null
                ? found
                : draft.value(new Type.Vector(2, false, draft.type().scalar()));
    }

    static void lane(Draft draft) {
        Value vector = vector(draft);
        if (draft.dice.percent(40)) {
            extract(draft, vector);
        } else {
            Value element = draft.operand(vector.type().scalar());
            draft.emit(new Operation.InsertElement(vector, element, index(draft, vector)));
        }
    }

    static Value extract(Draft draft, Value vector) {
        return draft.emit(new Operation.ExtractElement(vector, index(draft, vector)));
    }

    private static Value index(Draft draft, Value vector) {
        Value variable = draft.dice.percent(12) ? draft.scope.pick(draft.dice, type -> type instanceof Type.Int) : null;
        return variable != null ? variable : Constants.of(Type.I32, draft.dice.below(lanes(vector)));
    }

    private static int lanes(Value vector) {
        return ((Type.Vector) vector.type()).count();
    }

    static void shuffle(Draft draft) {
        Value vector = draft.swarm.topic() == Topic.FLOAT
                        && Floats.any(draft) instanceof Value any
                        && any.type() instanceof Type.Vector
                ? any
                : vector(draft);
        shuffle(draft, vector, draft.dice.percent(80) ? lanes(vector) : draft.dice.between(1, 4));
    }

    static Value shuffle(Draft draft, Value vector, int count) {
        Dice dice = draft.dice;
        int lanes = lanes(vector);
        boolean single = dice.percent(40);
        int sources = single ? 1 : 2;
        int style = dice.below(5);
        List<Value> mask = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int lane = switch (style) {
                case 0 -> 0;
                case 1 -> lanes - 1 - i % lanes;
                case 2 -> i % lanes + lanes * dice.below(sources);
                default -> dice.below(lanes * sources);
            };
            mask.add(dice.percent(draft.swarm.holes()) ? draft.constants.hole(Type.I32) : Constants.of(Type.I32, lane));
        }
        Value second = single ? draft.constants.hole(vector.type()) : draft.operandBeside(vector);
        Value selector = new Value.Aggregate(new Type.Vector(count, false, Type.I32), mask);
        return draft.emit(new Operation.ShuffleVector(vector, second, selector));
    }

    static void bitcast(Draft draft) {
        Value value = draft.dice.percent(70) ? vector(draft) : draft.integer();
        int bits = Constants.bits(value.type()) * (value.type() instanceof Type.Vector ? lanes(value) : 1);
        int count = draft.dice.oneOf(1, 2, 4);
        Type type = count > 1 && bits % count == 0
                ? new Type.Vector(count, false, new Type.Int(bits / count))
                : new Type.Int(bits);
        if (bits <= 128 && !type.equals(value.type())) {
            draft.emit(new Operation.Cast(CastOp.BITCAST, Set.of(), value, type));
        }
    }

    /** Builds a struct or an array field by field, or changes or reads one that exists. */
    static void aggregate(Draft draft) {
        Value known = draft.scope.pick(draft.dice, type -> !fields(type).isEmpty());
        if (known != null && draft.dice.percent(40)) {
            field(draft, known);
        } else if (known != null && draft.dice.percent(50)) {
            insert(draft, known, draft.dice.below(fields(known.type()).size()));
        } else {
            fill(draft, aggregateType(draft));
        }
    }

    static Type aggregateType(Draft draft) {
        return draft.dice.percent(70)
                ? new Type.Struct(List.of(draft.type(), draft.type()), false)
                : new Type.Array(2, draft.type());
    }

    static Value fill(Draft draft, Type type) {
        Value value = draft.dice.percent(50) ? new Value.Zero(type) : draft.constants.hole(type);
        for (int i = 0; i < fields(type).size(); i++) {
            value = insert(draft, value, i);
        }
        return value;
    }

    private static Value insert(Draft draft, Value aggregate, int index) {
        Value element = draft.operand(fields(aggregate.type()).get(index));
        return draft.emit(new Operation.InsertValue(aggregate, element, List.of(index)));
    }

    static Value field(Draft draft, Value aggregate) {
        return field(draft, aggregate, draft.dice.below(fields(aggregate.type()).size()));
    }

    static Value field(Draft draft, Value aggregate, int index) {
        return draft.emit(new Operation.ExtractValue(fields(aggregate.type()).get(index), aggregate, List.of(index)));
    }

    /** Empty for anything but a struct or an array. */
    static List<Type> fields(Type type) {
        return switch (type) {
            case Type.Struct struct -> struct.fields();
            case Type.Array array -> Collections.nCopies((int) array.count(), array.element());
            default -> List.of();
        };
    }
}
