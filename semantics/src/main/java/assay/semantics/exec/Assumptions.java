package assay.semantics.exec;

import assay.ir.llvm.CallSite;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Value;
import assay.semantics.memory.Accesses;
import assay.semantics.memory.Effect;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Lane;
import assay.semantics.model.Origin;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The intrinsics that only inform the optimizer, or stop the program. */
final class Assumptions {
    private Assumptions() {}

    static void register(Map<String, Builtin> table) {
        table.put(
                "llvm.assume",
                Builtin.action(
                        call -> call.run().undefinedIf(call.defined(0).bits().not(), "an assumption is false")));
        for (String name : List.of(
                "expect",
                "expect.with.probability",
                "ssa.copy",
                "annotation",
                "ptr.annotation",
                "threadlocal.address",
                "arithmetic.fence")) {
            table.put("llvm." + name, call -> call.argument(0));
        }
        for (String name : List.of("launder.invariant.group", "strip.invariant.group")) {
            table.put("llvm." + name, call -> rough(call, call.argument(0)));
        }
        for (String name : List.of("donothing", "var.annotation", "prefetch", "pseudoprobe", "fake.use")) {
            table.put("llvm." + name, _ -> List.of());
        }
        table.put("llvm.invariant.start", call -> rough(call, call.run().poison(call.result())));
        table.put("llvm.invariant.end", call -> rough(call, List.of()));
        table.put(
                "llvm.is.constant",
                call -> rough(
                        call,
                        List.of(Lane.of(call.run()
                                .undefs
                                .choice("is constant", call.run().no())))));
        table.put("llvm.sideeffect", Builtin.action(call -> Effect.observe(call.run(), "@llvm.sideeffect", List.of())));
        table.put("llvm.trap", Assumptions::trap);
        table.put("llvm.ubsantrap", Assumptions::trap);
        table.put("llvm.experimental.noalias.scope.decl", Builtin.action(Assumptions::declareScopes));
    }

    private static List<Lane> rough(Invocation call, List<Lane> value) {
        call.run().doubtIf(call.run().yes(), "what @" + call.callee() + " tells the optimizer is not modelled");
        return value;
    }

    private static List<Lane> trap(Invocation call) {
        Run run = call.run();
        Effect.observe(
                run,
                "@" + call.callee(),
                call.arguments().stream().flatMap(List::stream).toList());
        Effect.halt(run, run.yes(), "@" + call.callee());
        return List.of();
    }

    /** Accesses from before a declaration have nothing to do with those after it. */
    private static void declareScopes(Invocation call) {
        Run run = call.run();
        if (call.site().arguments().getFirst().value() instanceof Value.Meta(Metadata list)
                && run.module.resolve(list) instanceof Metadata.Tuple scopes) {
            Map<Metadata, Integer> epochs = new HashMap<>(run.scopeEpochs);
            scopes.elements().forEach(scope -> epochs.merge(scope, 1, Integer::sum));
            run.scopeEpochs = epochs;
        }
    }

    static void bundles(Frame frame, List<CallSite.Bundle> bundles) {
        Run run = frame.run;
        for (CallSite.Bundle bundle : bundles) {
            String tag = bundle.tag();
            if (tag.equals("ignore") || tag.equals("cold") || bundle.operands().isEmpty()) {
                continue;
            }
            String noun = "what is assumed " + tag;
            List<Lane> operands = bundle.operands().stream()
                    .flatMap(value -> frame.use(value).stream())
                    .map(lane -> run.defined(lane, noun))
                    .toList();
            Lane first = operands.getFirst();
            Term broken = switch (tag) {
                case "noundef" -> run.no();
                case "nonnull" -> first.bits().eq(0);
                case "align" -> isMisaligned(operands);
                case "dereferenceable" ->
                    Accesses.isInvalid(
                            run,
                            first,
                            Pointers.space(bundle.operands().getFirst().type()),
                            operands.get(1).bits().resize(Place.BITS, false));
                case "separate_storage" ->
                    first.object()
                            .eq(operands.get(1).object())
                            .and(first.object().eq(Origin.WILD).not())
                            .and(first.object().eq(Origin.NONE).not());
                default -> throw new Unsupported("the assumption \"" + tag + "\"");
            };
            run.undefinedIf(broken, noun + " is not");
        }
    }

    /** An alignment that is no power of two holds only of null. */
    private static Term isMisaligned(List<Lane> operands) {
        Term address = operands.getFirst().bits();
        Term align = operands.get(1).bits().resize(address.width(), false);
        Term start = operands.size() > 2 ? address.sub(operands.get(2).bits().resize(address.width(), true)) : address;
        return start.and(align.and(align.add(-1)).eq(0).ite(align.add(-1), align.constant(-1)))
                .eq(0)
                .not();
    }
}
