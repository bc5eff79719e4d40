package assay.fuzzer.generate;

import static java.util.Objects.requireNonNull;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Calls of unknown functions, and of helpers that the module defines. */
final class Calls {
    private static final String HELPER = ".helper";

    private Calls() {}

    static void unknown(Draft draft) {
        Dice dice = draft.dice;
        Context context = draft.context;
        Type result = dice.percent(45) ? Type.VOID : dice.percent(85) ? draft.type() : context.pointer(0, Type.I8);
        List<Value> values = new ArrayList<>();
        for (int i = dice.below(3); i > 0; i--) {
            values.add(dice.percent(60) ? Pointers.to(draft, Pointers.any(draft), Type.I8) : draft.integer());
        }
        Attributes.Effects effects =
                dice.percent(45) ? Attributes.Effects.ANY : dice.oneOf(Attributes.Effects.values());
        List<Attribute> attributes = new ArrayList<>(effects.attributes(context));
        boolean returns = dice.percent(60);
        if (returns) {
            attributes.addAll(Attributes.words(context.has(Feature.WILLRETURN) ? "nounwind willreturn" : "nounwind"));
        }
        String name = effects.name().toLowerCase(Locale.ROOT)
                + (returns ? "_returns" : "")
                + Context.suffix(result)
                + Context.suffix(values.stream().map(Value::type).toArray(Type[]::new));
        CallSite site = context.call(name, result, values, attributes);
        Value callee = dice.percent(6)
                ? Pointers.of(draft, (Type.Pointer) site.callee().type())
                : site.callee();
        List<CallSite.Argument> arguments =
                values.stream().map(value -> argument(draft, value, effects)).toList();
        draft.emit(new Operation.Call(
                Set.of(),
                new CallSite(
                        "",
                        Attributes.onResult(draft, result),
                        site.signature(),
                        callee,
                        arguments,
                        List.of(),
                        List.of())));
    }

    private static CallSite.Argument argument(Draft draft, Value value, Attributes.Effects effects) {
        List<Attribute> attributes = new ArrayList<>(Attributes.onResult(draft, value.type()));
        if (value.type() instanceof Type.Pointer) {
            Place place = Pointers.place(draft, value);
            boolean usable = place.size() > 0 && place.readable() && place.writable();
            if (usable && draft.context.has(Feature.TYPED_BYVAL) && draft.dice.percent(6)) {
                attributes.addAll(List.of(new Attribute.Typed("byval", Type.I8), new Attribute.Sized("align", 1)));
            } else if (usable
                    && (effects == Attributes.Effects.ANY || effects == Attributes.Effects.ARGUMENTS)
                    && draft.context.has(Feature.INITIALIZES)
                    && draft.dice.percent(6)) {
                attributes.add(
                        new Attribute.Compound("initializes", "(0, " + draft.dice.between(1, place.size()) + ")"));
            } else {
                attributes.addAll(Attributes.onPointer(draft, place));
            }
        }
        return new CallSite.Argument(attributes, value);
    }

    /** Each function has at most one helper, which has none. */
    static void helper(Draft draft) {
        if (draft.name.endsWith(HELPER)) {
            return;
        }
        String name = draft.name + HELPER;
        if (!draft.context.symbols().containsKey(name)) {
            List<String> linkage = draft.dice.percent(70) ? List.of("internal") : List.of();
            Functions.add(draft.context, draft.dice, draft.swarm, name, linkage, draft.dice.between(1, 5));
        }
        IrFunction helper = (IrFunction) requireNonNull(draft.context.symbols().get(name));
        draft.call(
                name,
                helper.result(),
                helper.signature().parameters().stream().map(draft::operand).toArray(Value[]::new));
    }
}
