package assay.semantics.exec;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.semantics.memory.Accesses;
import assay.semantics.memory.Aliasing;
import assay.semantics.memory.Allocations;
import assay.semantics.memory.Captures;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Attributes;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Arrival;
import assay.semantics.state.Local;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.state.State;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The attributes of a function, or of a call together with its callee's, and the checks around a body that they ask for. */
record Contract(List<Attribute> function, List<Attribute> result, List<List<Attribute>> parameters) {
    static final Contract NONE = new Contract(List.of(), List.of(), List.of());

    static Contract of(IrModule module, @Nullable IrFunction function) {
        return function == null
                ? NONE
                : new Contract(
                        module.expand(function.attributes()),
                        function.resultAttributes(),
                        function.parameters().stream()
                                .map(IrFunction.Parameter::attributes)
                                .toList());
    }

    static Contract of(IrModule module, CallSite site) {
        return new Contract(
                module.expand(site.attributes()),
                site.resultAttributes(),
                site.arguments().stream().map(CallSite.Argument::attributes).toList());
    }

    Contract and(Contract other) {
        List<List<Attribute>> both = new ArrayList<>();
        for (int i = 0; i < Math.max(parameters.size(), other.parameters.size()); i++) {
            both.add(Attributes.join(parameter(i), other.parameter(i)));
        }
        return new Contract(Attributes.join(function, other.function), Attributes.join(result, other.result), both);
    }

    List<Attribute> parameter(int index) {
        return index < parameters.size() ? parameters.get(index) : List.of();
    }

    boolean has(String attribute) {
        return Attributes.has(function, attribute);
    }

    /** Runs a body on the arguments as the attributes leave them, and holds it to all that they promise. */
    List<Lane> perform(
            Run run,
            String name,
            List<Type> types,
            Type type,
            List<List<Lane>> given,
            boolean tail,
            Function<List<List<Lane>>, List<Lane>> body) {
        int firstLocal = run.heap.locals().size();
        Effects effects = Effects.of(function);
        List<List<Lane>> arguments = new ArrayList<>();
        List<Promise.Pointer> pointers = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            List<Attribute> attributes = parameter(i);
            List<Lane> value = Annotations.ofAttributes(
                    run, attributes, types.get(i), given.get(i), "argument " + (i + 1) + " of " + name);
            if (types.get(i).scalar() instanceof Type.Pointer pointer) {
                int allowed = Effects.through(attributes) & effects.arguments();
                if (Attributes.has(attributes, "byval")) {
                    value = List.of(copy(run, name + " argument " + i, attributes, pointer, value.getFirst()));
                }
                int tag = run.nextTag();
                value = Lanes.map(
                        value, lane -> lane.withOrigin(lane.origin(), lane.via().with(tag, run.yes())));
                for (Lane lane : value) {
                    pointers.add(new Promise.Pointer(
                            tag, i, attributes, allowed, settled(run, lane), pointer.addressSpace()));
                }
            }
            arguments.add(value);
        }
        Promise promise = new Promise(function, effects, pointers, firstLocal, run.accesses.size(), tail);
        int thrownBefore = run.thrown.size();
        run.promises.add(promise);
        List<Lane> value = body.apply(arguments);
        State returned = run.state;
        List<Arrival> thrown = run.thrown.subList(thrownBefore, run.thrown.size());
        if (!thrown.isEmpty()) {
            Arrival merged = Arrival.merge(List.copyOf(thrown));
            thrown.clear();
            run.state = merged.state();
            run.undefinedIf(run.terms.bool(has("nounwind")), name + " unwinds although it is nounwind");
            Allocations.release(run, firstLocal);
            Exits.leave(run, promise, List.of(), true);
            if (!run.state.path().isZero()) {
                run.thrown.add(new Arrival(run.state, merged.value()));
            }
            run.state = returned;
        }
        run.undefinedIf(run.terms.bool(has("noreturn")), name + " returns although it is noreturn");
        Allocations.release(run, firstLocal);
        value = Annotations.ofAttributes(run, result, type, value, "the result of " + name);
        for (int i = 0; i < given.size(); i++) {
            if (Attributes.has(parameter(i), "returned") && types.get(i).equals(type)) {
                Exits.requireReturned(run, arguments.get(i), value);
            }
        }
        if (run.promises.size() == 1) {
            Captures.doubtIndeterminate(run, type, value, true);
        }
        value = Exits.leave(run, promise, value, false);
        pointers.stream()
                .filter(pointer -> pointer.has("noalias"))
                .forEach(pointer -> Aliasing.checkParameter(run, promise, pointer));
        run.promises.removeLast();
        return value;
    }

    /** A pointer that undef sends to either of two objects belongs to neither. */
    private static Lane settled(Run run, Lane pointer) {
        Lane settled = run.undefs.settle(pointer);
        Term varies = pointer.object().has(run.side.undef())
                ? run.undefs.varies(pointer.object(), settled.object())
                : run.no();
        return settled.withOrigin(settled.origin(), settled.via().with(Marks.UNDEF, varies));
    }

    private static Lane copy(Run run, String name, List<Attribute> attributes, Type.Pointer type, Lane original) {
        Type held =
                Attributes.find(attributes, "byval") instanceof Attribute.Typed typed ? typed.type() : type.pointee();
        if (held == null) {
            throw new Unsupported("byval with no type");
        }
        Term size = run.size(run.layout.allocSize(held));
        long align = Math.max(1, Attributes.size(attributes, "align"));
        Accesses.Target from = Accesses.check(
                run, original, type.addressSpace(), run.size(run.layout.storeSize(held)), 1, Effects.READ);
        Local copy = run.heap.allocate(name, Local.Kind.COPY, type.addressSpace(), size, align, run.state.path());
        Accesses.copy(run, new Place(copy.object(), run.size(0)), from);
        return Pointers.to(run, type.addressSpace(), copy.object());
    }
}
