package assay.fuzzer.generate;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Property;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.ArrayList;
import java.util.List;

/** Makes whole functions. */
final class Functions {
    private Functions() {}

    /** Adds a function of at least this many instructions to the module. */
    static void add(Context context, Dice dice, Swarm swarm, String name, List<String> qualifiers, int size) {
        Type result = swarm.topic() == Topic.FLOAT && dice.percent(70) ? swarm.floating() : dice.pick(swarm.types());
        if (dice.percent(20)) {
            result = result.withScalar(Type.I1);
        } else if (dice.percent(6)) {
            result = swarm.memory()
                    ? context.pointer(0, Type.I8)
                    : new Type.Struct(List.of(result, dice.pick(swarm.types())), false);
        }
        Draft draft = new Draft(name, result, context, dice, swarm);
        List<IrFunction.Parameter> parameters = parameters(draft);
        int mark = draft.scope.enter();
        if (swarm.topic() == Topic.LOOP) {
            draft.grow(dice.below(3));
            Loops.any(draft);
        }
        draft.grow(size - draft.history.size());
        ControlFlow.leave(draft, mark);
        List<Attribute> resultAttributes = Attributes.onResult(draft, result);
        context.symbols()
                .put(
                        name,
                        new IrFunction(
                                name,
                                qualifiers,
                                "",
                                resultAttributes,
                                result,
                                parameters,
                                false,
                                0,
                                List.of(),
                                draft.personality == null
                                        ? List.of()
                                        : List.of(new Property.Operand("personality", draft.personality)),
                                List.of(),
                                draft.finish()));
    }

    private static List<IrFunction.Parameter> parameters(Draft draft) {
        Dice dice = draft.dice;
        List<Type> types = new ArrayList<>();
        for (int i = dice.between(1, 3); i > 0; i--) {
            types.add(draft.type());
        }
        for (int i = draft.swarm.topic() == Topic.FLOAT ? dice.between(1, 2) : 0; i > 0; i--) {
            types.add(draft.swarm.floating());
        }
        if (dice.percent(30)) {
            types.add(Type.I1);
        }
        for (int i = draft.swarm.memory() ? dice.oneOf(1, 1, 2, 2, 3) : 0; i > 0; i--) {
            types.add(draft.context.pointer(dice.pick(draft.context.platform().spaces()), draft.type()));
        }
        int defined = draft.context.has(Feature.NOUNDEF) ? dice.oneOf(0, 50, 100) : 0;
        List<IrFunction.Parameter> parameters = new ArrayList<>();
        for (Type type : types) {
            Value.Local value = new Value.Local(type, (type instanceof Type.Pointer ? "p" : "x") + parameters.size());
            List<Attribute> attributes = new ArrayList<>(Attributes.onValue(draft, type));
            if (dice.percent(defined)) {
                attributes.add(Attributes.NOUNDEF);
            }
            if (type instanceof Type.Pointer) {
                attributes.addAll(Attributes.onPointer(draft, Place.ARGUMENT));
                // Returning the pointer would break that promise on every input.
                attributes.removeIf(one ->
                        draft.result instanceof Type.Pointer && one.name().contains("capture"));
                boolean readable = !attributes.contains(new Attribute.Word("writeonly"));
                boolean writable = !attributes.contains(new Attribute.Word("readonly"));
                draft.places.put(
                        value,
                        Place.ARGUMENT.meet(new Place(Integer.MAX_VALUE, Integer.MAX_VALUE, readable, writable)));
            }
            draft.scope.define(value);
            parameters.add(new IrFunction.Parameter(type, attributes, value.name()));
        }
        return parameters;
    }
}
