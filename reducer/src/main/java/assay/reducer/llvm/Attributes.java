package assay.reducer.llvm;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.Alias;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Rewrite;
import assay.reducer.llvm.edit.Uses;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Removes attributes and operand bundles. Groups are written out in place, so that each use is reduced by itself. */
final class Attributes implements Reduction<IrModule> {
    private static final Set<String> REQUIRED =
            Set.of("elementtype", "swifterror", "inalloca", "preallocated", "immarg");
    private static final Set<String> REQUIRED_BUNDLES = Set.of("funclet", "preallocated", "convergencectrl");
    /** An attribute, and one that may not appear without it. */
    private static final Map<String, String> NEEDED_BY = Map.of(
            "noinline", "optnone",
            "sign-return-address", "sign-return-address-key",
            "allockind", "alloc-variant-zeroed");

    @Override
    public IrModule apply(IrModule module, Picks picks) {
        // The two ends of a tail call must agree on how arguments are passed.
        boolean fixedAbi =
                module.definitions().stream().flatMap(f -> f.blocks().stream()).anyMatch(Uses::endsInTailCall);
        UnaryOperator<List<Attribute>> edit = attributes -> remove(module.expand(attributes), picks);
        UnaryOperator<List<Attribute>> editAbi = fixedAbi ? UnaryOperator.identity() : edit;
        IrModule headers = Rewrite.symbols(module, symbol -> switch (symbol) {
            case IrFunction f ->
                f.withAttributes(edit.apply(f.attributes()))
                        .withResultAttributes(edit.apply(f.resultAttributes()))
                        .withParameters(
                                f.convention().equals("x86_intrcc")
                                        ? f.parameters()
                                        : Lists.map(
                                                f.parameters(),
                                                p -> new IrFunction.Parameter(
                                                        p.type(), editAbi.apply(p.attributes()), p.name())));
            case GlobalVariable variable -> variable.withAttributes(edit.apply(variable.attributes()));
            case Alias alias -> alias;
        });
        return Rewrite.sites(
                headers,
                site -> site.withAttributes(edit.apply(site.attributes()))
                        .withResultAttributes(edit.apply(site.resultAttributes()))
                        .withArguments(Lists.map(
                                site.arguments(), a -> new CallSite.Argument(editAbi.apply(a.attributes()), a.value())))
                        .withBundles(
                                Lists.filter(site.bundles(), bundle -> isRequired(site, bundle) || !picks.next())));
    }

    private static List<Attribute> remove(List<Attribute> attributes, Picks picks) {
        List<Attribute> kept =
                Lists.filter(attributes, attribute -> REQUIRED.contains(attribute.name()) || !picks.next());
        Set<String> orphans = new HashSet<>();
        for (Attribute attribute : attributes) {
            if (!kept.contains(attribute) && NEEDED_BY.get(attribute.name()) instanceof String dependent) {
                orphans.add(dependent);
            }
        }
        return Lists.filter(kept, attribute -> !orphans.contains(attribute.name()));
    }

    private static boolean isRequired(CallSite site, CallSite.Bundle bundle) {
        return REQUIRED_BUNDLES.contains(bundle.tag())
                || (Intrinsics.called(site) instanceof String name && !name.equals("llvm.assume"));
    }
}
