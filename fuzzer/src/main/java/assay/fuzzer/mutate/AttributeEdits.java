package assay.fuzzer.mutate;

import assay.fuzzer.generate.Attributes;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.ArrayList;
import java.util.List;

/** Adds and removes attributes that limit a value, which a fold may keep when it should drop them. */
final class AttributeEdits {
    private AttributeEdits() {}

    static void onCall(Mutant mutant) {
        mutant.at(spot -> spot.operation() instanceof Operation.Call, spot -> {
            CallSite site = ((Operation.Call) spot.operation()).site();
            List<CallSite.Argument> arguments = new ArrayList<>(site.arguments());
            int index = arguments.isEmpty() || mutant.dice.percent(70) ? -1 : mutant.dice.below(arguments.size());
            if (index < 0) {
                site = site.withResultAttributes(
                        toggle(mutant, site.resultAttributes(), site.signature().result()));
            } else if (arguments.get(index).value() instanceof Value.Local value) {
                arguments.set(
                        index,
                        new CallSite.Argument(
                                toggle(mutant, arguments.get(index).attributes(), value.type()), value));
            }
            mutant.set(spot, Operands.withSite(spot.operation(), site.withArguments(arguments)));
        });
    }

    static void onSignature(Mutant mutant) {
        IrFunction function = mutant.function();
        List<IrFunction.Parameter> parameters = new ArrayList<>(function.parameters());
        int index = mutant.dice.below(parameters.size() + 1);
        if (index == parameters.size()) {
            mutant.become(
                    function.withResultAttributes(toggle(mutant, function.resultAttributes(), function.result())));
        } else {
            IrFunction.Parameter one = parameters.get(index);
            parameters.set(
                    index,
                    new IrFunction.Parameter(one.type(), toggle(mutant, one.attributes(), one.type()), one.name()));
            mutant.become(function.withParameters(parameters));
        }
    }

    private static List<Attribute> toggle(Mutant mutant, List<Attribute> attributes, Type type) {
        Attribute chosen = Attributes.limit(mutant.dice, mutant.constants, mutant.features, type);
        if (chosen == null || mutant.dice.percent(35)) {
            chosen = mutant.features.contains(Feature.NOUNDEF) && !type.equals(Type.VOID)
                    ? new Attribute.Word("noundef")
                    : null;
        }
        if (chosen == null) {
            return attributes;
        }
        String name = chosen.name();
        List<Attribute> others =
                Lists.filter(attributes, attribute -> !attribute.name().equals(name));
        return attributes.contains(chosen) ? others : Lists.concat(others, List.of(chosen));
    }
}
