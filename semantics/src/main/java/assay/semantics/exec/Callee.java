package assay.semantics.exec;

import assay.ir.edit.Lists;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Names;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import assay.semantics.model.Attributes;
import assay.semantics.model.Effects;
import assay.semantics.model.Program;
import assay.semantics.model.Side;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Event;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * What both sides may take for granted about an unknown function.
 *
 * @param kind what a call of it must have in common with its counterpart
 * @param given the attributes that hold wherever it is called
 * @param functional whether a call can be dropped, repeated and moved, because it changes nothing but its arguments
 */
record Callee(String kind, Contract given, boolean functional) {
    static Callee of(Frame frame, Invocation call, Contract contract) {
        Run run = frame.run;
        String name = call.callee();
        CallSite site = call.site();
        IrModule source = run.world.program(Side.SOURCE).module();
        IrModule target = run.world.program(Side.TARGET).module();
        Contract given = Contract.of(source, source.function(name));
        boolean assembly = site.callee() instanceof Value.Assembly;
        boolean builtIn = Names.isIntrinsic(name) || Library.isKnown(run.module.function(name), contract);
        if (builtIn) {
            // LLVM knows these better than their declarations in the source say.
            IrFunction function = run.module.function(name);
            given = given.and(Contract.of(target, target.function(name)));
            given = given.and(Library.contract(function == null ? null : Library.find(run, function, contract)));
        }
        if (builtIn
                || assembly
                || site.bundles().stream().anyMatch(bundle -> !bundle.tag().equals("deopt"))) {
            String what = assembly ? "inline assembly" : builtIn ? "@" + name : "operand bundles";
            run.unmodelled.add(what);
            run.doubtIf(run.yes(), what + " has no model");
        }
        if (contract.has("returns_twice") || name.startsWith("llvm.coro.") || name.startsWith("llvm.eh.sjlj.")) {
            throw new Unsupported("@" + name + ", which may return twice");
        }
        run.doubtIf(
                run.terms.bool(Stream.of("convergent", "allockind", "nocreateundeforpoison")
                        .anyMatch(contract::has)),
                "an attribute of @" + name + " is not modelled");
        Effects effects = Effects.of(given.function());
        for (Promise promise : run.promises) {
            effects = effects.and(new Effects(
                    Effects.BOTH, promise.effects().hidden(), promise.effects().other()));
        }
        boolean functional = effects.isFunctional();
        List<Boolean> inSource = callsInSource(run, name).stream()
                .map(each -> isFunctional(run, each))
                .toList();
        if (run.side == Side.TARGET && !functional && inSource.contains(true)) {
            functional = !inSource.contains(false);
            run.doubtIf(run.terms.bool(!functional), "only some calls of @" + name + " are free of side effects");
        }
        run.doubtIf(
                run.terms.bool(functional ? !site.bundles().isEmpty() : contract.has("speculatable")),
                "LLVM may take a call of @" + name + " to have no effect");
        return new Callee(
                kind(call),
                given,
                functional && !contract.has("convergent") && site.bundles().isEmpty());
    }

    private static String kind(Invocation call) {
        CallSite site = call.site();
        StringJoiner kind = new StringJoiner(
                " ",
                Event.CALL + (site.callee() instanceof Value.Assembly || Names.isIntrinsic(call.callee()) ? "" : "@"),
                "");
        kind.add(
                site.callee() instanceof Value.Assembly assembly
                        ? assembly.text()
                        : Names.isIntrinsic(call.callee()) ? call.callee() : "");
        kind.add(site.convention().equals("ccc") ? "" : site.convention()).add(Printer.print(call.result()));
        for (CallSite.Argument argument : site.arguments()) {
            kind.add(
                    argument.value() instanceof Value.Meta
                            ? Printer.print(argument.value())
                            : Printer.print(argument.value().type()));
        }
        for (CallSite.Bundle bundle : site.bundles()) {
            kind.add(bundle.tag());
            bundle.operands().forEach(value -> kind.add(Printer.print(value.type())));
        }
        return kind.toString();
    }

    private static boolean isFunctional(Run run, CallSite site) {
        Program source = run.world.program(Side.SOURCE);
        return Effects.of(source.module()
                        .expand(Attributes.join(
                                site.attributes(), source.function().attributes())))
                .isFunctional();
    }

    static boolean isNoAliasInSource(Run run, String name) {
        List<CallSite> calls = callsInSource(run, name);
        return run.side == Side.SOURCE
                || (!calls.isEmpty()
                        && calls.stream().allMatch(site -> Attributes.has(site.resultAttributes(), "noalias")));
    }

    /** Otherwise the target's claim has to be checked. */
    static boolean returnsInSource(Run run, String name, int argument) {
        IrModule source = run.world.program(Side.SOURCE).module();
        Contract declared = Contract.of(source, source.function(name));
        List<Boolean> marked = Lists.map(
                callsInSource(run, name),
                site -> Attributes.has(Contract.of(source, site).and(declared).parameter(argument), "returned"));
        run.doubtIf(
                run.terms.bool(marked.contains(true) && marked.contains(false)),
                "only some calls of @" + name + " return their argument");
        return run.side == Side.SOURCE || (marked.contains(true) && !marked.contains(false));
    }

    private static List<CallSite> callsInSource(Run run, String name) {
        return run.side == Side.SOURCE
                ? List.of()
                : run.world.program(Side.SOURCE).calls().getOrDefault(name, List.of());
    }
}
