package assay.semantics.exec;

import assay.ir.edit.Intrinsics;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Names;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.libc.Routine;
import assay.semantics.libc.Routines;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Attributes;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Floats;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Global;
import assay.semantics.state.Run;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Finds what a call means: an intrinsic, a body, or an unknown function. */
final class Calls {
    /** Recursion that no input steers is cut off here, well within a thread's stack. */
    private static final int DEEPEST = 2_000;

    private Calls() {}

    static List<Lane> call(Frame frame, Instruction instruction, CallSite written, Set<Flag> flags) {
        Run run = frame.run;
        CallSite site = Intrinsics.upgrade(written);
        String name = site.callee() instanceof Value.Global global ? global.name() : "";
        if (name.startsWith("llvm.dbg.")) {
            return List.of();
        }
        List<List<Lane>> arguments = new ArrayList<>();
        site.arguments().forEach(argument -> arguments.add(frame.use(argument.value())));
        Invocation call = new Invocation(run, name, site, flags, arguments);
        List<Metadata.Attachment> outer = run.inherited;
        if (!instruction.metadata().isEmpty()) {
            run.inherited = Stream.concat(outer.stream(), instruction.metadata().stream())
                    .toList();
        }
        List<Lane> value = Names.isIntrinsic(name) || site.callee() instanceof Value.Assembly
                ? named(frame, instruction, call, List.of())
                : through(frame, instruction, call, callee(frame, instruction, site));
        run.inherited = outer;
        return value;
    }

    private static Lane callee(Frame frame, Instruction instruction, CallSite site) {
        Run run = frame.run;
        Lane callee = run.defined(frame.scalar(site.callee()), "the callee");
        for (Metadata.Attachment attachment : instruction.metadata()) {
            if (attachment.kind().equals("callees")
                    && run.module.resolve(attachment.value()) instanceof Metadata.Tuple listed) {
                Term unlisted = run.yes();
                for (Metadata each : listed.elements()) {
                    unlisted = each instanceof Metadata.Constant(Value function)
                            ? unlisted.and(frame.scalar(function).bits().ne(callee.bits()))
                            : unlisted;
                }
                run.undefinedIf(unlisted, "the callee is not among !callees");
            }
        }
        return callee;
    }

    private static List<Lane> through(Frame frame, Instruction instruction, Invocation call, Lane callee) {
        Run run = frame.run;
        Term object = callee.object();
        if (object.op() == Op.ITE
                && callee.bits().op() == Op.ITE
                && callee.bits().arg(0).equals(object.arg(0))) {
            IntFunction<List<Lane>> arm = i -> through(
                    frame,
                    instruction,
                    call,
                    callee.withBits(callee.bits().arg(i)).withOrigin(object.arg(i), Marks.NONE));
            return run.branch(object.arg(0), () -> arm.apply(1), () -> arm.apply(2));
        }
        Global global = run.world.outside.global(object);
        int space = Pointers.space(call.site().callee().type());
        if (global != null && global.name().startsWith("@") && callee.bits().equals(run.heap.base(space, object))) {
            return named(
                    frame,
                    instruction,
                    new Invocation(run, global.name().substring(1), call.site(), call.flags(), call.arguments()),
                    List.of(callee));
        }
        run.undefinedIf(
                run.world.spaces.nullIsValid(space) ? run.no() : callee.bits().eq(0), "a call of null");
        List<Term> known = run.world.outside.globals().stream()
                .filter(each -> saysMore(run, each.name().substring(1)))
                .map(each -> callee.bits().eq(run.heap.base(space, Origin.of(run.terms, each.id()))))
                .toList();
        run.doubtIf(run.terms.any(known), "an indirect call may be of a known function");
        run.doubtIf(Origin.isLocal(callee.object()), "a call goes to memory of the function's own");
        return named(
                frame,
                instruction,
                new Invocation(run, "", call.site(), call.flags(), call.arguments()),
                List.of(callee));
    }

    private static List<Lane> named(Frame frame, Instruction instruction, Invocation call, List<Lane> callee) {
        Run run = frame.run;
        String name = call.callee();
        boolean intrinsic = Names.isIntrinsic(name);
        IrFunction function = run.module.function(name);
        if (function != null && !intrinsic) {
            run.undefinedIf(
                    run.terms.bool(!convention(function.convention())
                            .equals(convention(call.site().convention()))),
                    "the calling conventions differ");
            if (!function.signature().equals(call.site().signature())) {
                run.doubtIf(run.yes(), "@" + name + " is called with another type than it has");
                function = null;
            }
        }
        Contract contract = Contract.of(run.module, call.site());
        Builtin builtin = intrinsic ? Builtins.intrinsic(name) : null;
        if (builtin == null) {
            contract = contract.and(Contract.of(run.module, function));
        }
        boolean opaque = run.world.strategy.opaque().contains(name);
        if (function != null && !intrinsic && Linkage.isExact(function) && !function.variadic()) {
            IrFunction known = function;
            builtin = opaque ? null : inner -> inline(frame.machine, known, inner);
        } else if (function != null && !intrinsic) {
            Routine routine = Library.find(run, function, contract);
            builtin = routine == null || opaque || !routine.applies().test(call) ? null : routine.body();
            if (builtin != null) {
                Library.doubtIndeterminate(call);
            }
            // What LLVM infers about a library's declaration is not the model's business.
            contract =
                    (builtin == null ? contract : Contract.of(run.module, call.site())).and(Library.contract(routine));
        }
        if (builtin == null || (function != null && function.isDefinition())) {
            run.doubtIf(
                    run.terms.bool(contract.parameters().stream()
                            .anyMatch(attributes -> Attributes.has(attributes, "allocalign"))),
                    "allocalign is not modelled");
        }
        if (name.equals("llvm.assume")) {
            Assumptions.bundles(frame, call.site().bundles());
        } else if (builtin != null && !call.site().bundles().isEmpty()) {
            throw new Unsupported("operand bundles on @" + name);
        }
        Builtin body = builtin != null ? builtin : new UnknownCall(frame, callee, contract);
        List<Type> types = call.site().arguments().stream()
                .map(argument -> argument.value().type())
                .toList();
        boolean tail = call.flags().contains(Flag.TAIL) || call.flags().contains(Flag.MUSTTAIL);
        String title = name.isEmpty() ? "the callee" : "@" + name;
        return contract.perform(
                run,
                title,
                types,
                call.result(),
                call.arguments(),
                tail,
                // Flags and metadata come first: noundef holds of the poison that they make, too.
                arguments -> Annotations.ofMetadata(
                        run,
                        instruction,
                        call.result(),
                        Floats.flagged(run, call.flags(), call.result(), body.call(call.withArguments(arguments)))));
    }

    /** Whether more is known of a function than of one that is called through a pointer. */
    private static boolean saysMore(Run run, String name) {
        IrFunction function = run.module.function(name);
        Contract contract = Contract.of(run.module, function);
        boolean bare = contract.function().isEmpty()
                && contract.result().isEmpty()
                && contract.parameters().stream().allMatch(List::isEmpty);
        return function != null && (!bare || function.isDefinition() || Routines.isKnown(name));
    }

    private static String convention(String written) {
        return written.equals("ccc") ? "" : written;
    }

    static List<Lane> inline(Machine machine, IrFunction function, Invocation call) {
        Run run = machine.run;
        List<Machine.Active> active = machine.active;
        Term path = run.state.path();
        long steered = active.stream()
                .filter(each -> each.function().equals(function.name()))
                .map(Machine.Active::path)
                .distinct()
                .filter(each -> !each.equals(path))
                .count();
        boolean recurs = active.stream().anyMatch(each -> each.function().equals(function.name()));
        if (recurs && (steered > run.world.strategy.trips() || run.fuel <= 0 || active.size() > DEEPEST)) {
            run.beyond.add(run.state);
            run.state = run.state.when(run.no());
            return run.poison(call.result());
        }
        run.undefinedIf(
                run.terms.bool(recurs && Contract.of(run.module, function).has("norecurse")),
                "@" + function.name() + " recurs although it is norecurse");
        machine.repeating += recurs ? 1 : 0;
        List<Lane> value = machine.call(function, call.arguments());
        machine.repeating -= recurs ? 1 : 0;
        return value;
    }
}
