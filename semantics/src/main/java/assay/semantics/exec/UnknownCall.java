package assay.semantics.exec;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Type;
import assay.semantics.memory.Accesses;
import assay.semantics.memory.Allocations;
import assay.semantics.memory.Captures;
import assay.semantics.memory.Effect;
import assay.semantics.memory.Escapes;
import assay.semantics.memory.Permissions;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Attributes;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Packing;
import assay.semantics.model.Side;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Access;
import assay.semantics.state.Arrival;
import assay.semantics.state.Extent;
import assay.semantics.state.Local;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A call of a function that may do anything. What it does is an input, the same on both sides for the same key, and
 * doing what an attribute rules out is undefined.
 */
final class UnknownCall implements Builtin {
    private final Frame frame;
    private final Run run;
    private final List<Lane> callee;
    private final Contract contract;
    private Contract given = Contract.NONE;
    private Effects possible = Effects.ANY;
    private Term key;

    /** One way in which the callee reaches memory. */
    private record Route(Marks via, boolean certain, Function<Place, Term> reads, Function<Place, Term> writes) {}

    UnknownCall(Frame frame, List<Lane> callee, Contract contract) {
        this.frame = frame;
        this.run = frame.run;
        this.callee = callee;
        this.contract = contract;
        this.key = run.state.position();
    }

    @Override
    public List<Lane> call(Invocation call) {
        if (run.undefs.isConcrete()) {
            throw new Unsupported("a call of " + (call.callee().isEmpty() ? "unknown code" : "@" + call.callee()));
        }
        Callee known = Callee.of(frame, call, contract);
        given = known.given();
        Promise own = run.promises.getLast();
        possible = Effects.of(given.function())
                .and(new Effects(own.pointers().isEmpty() ? 0 : Effects.BOTH, Effects.BOTH, Effects.BOTH));
        List<Lane> operands = new ArrayList<>(callee);
        call.arguments().forEach(operands::addAll);
        int inBundles = operands.size();
        call.site().bundles().forEach(bundle -> bundle.operands().forEach(value -> operands.addAll(frame.use(value))));
        Marks passed = Escapes.marks(run, operands);
        Marks visible = Escapes.visible(run, passed).with(run.heap.exposed, run.yes());
        run.heap.show(visible);
        for (Promise.Pointer parameter : own.pointers()) {
            if (Captures.allowed(parameter.attributes(), true) != 0 && !parameter.has("byval")) {
                run.heap.show(Escapes.marks(run, parameter.value()));
            }
        }
        if (known.functional()) {
            key = FunctionalCalls.key(run, known.kind(), operands, own, visible);
        }
        List<Route> routes = routes(
                own,
                visible,
                visible.with(Escapes.marks(run, operands.subList(inBundles, operands.size())), run.yes()));
        if (!known.functional()) {
            Effect.observe(
                    run,
                    known.kind(),
                    operands,
                    place -> run.terms.any(routes.stream()
                            .map(route -> route.reads.apply(place))
                            .toList()));
        }
        misbehave(known.functional());
        // A parameter whose address was only turned into a number is not thereby kept.
        Marks kept = Escapes.visible(run, passed)
                .with(run.heap.exposed.only(mark -> mark >= Origin.LOCAL), run.yes())
                .with(keep(call, own, false), run.yes());
        Marks returnable = kept.with(keep(call, own, true), run.yes());
        write(own, routes, kept, known.functional());
        free(own, visible.with(passed, run.yes()));
        run.state = run.state.withEscaped(run.state
                .escaped()
                .with(
                        kept,
                        known.functional() && (own.effects().arguments() & Effects.WRITE) == 0 ? run.no() : run.yes()));
        leave(call.callee().isEmpty() ? "the callee" : "@" + call.callee(), known.functional());
        List<Lane> value = result(call, returnable);
        for (String sizes : Attributes.texts(contract.function(), "allocsize")) {
            Term size = Stream.of(sizes.split(","))
                    .map(index ->
                            call.scalar(Integer.parseInt(index.strip())).bits().resize(Place.BITS, false))
                    .reduce(run.size(1), Term::mul);
            Lane pointer = value.getFirst();
            run.undefinedIf(
                    pointer.poison()
                            .or(pointer.bits()
                                    .ne(pointer.bits().constant(0))
                                    .and(Accesses.isInvalid(run, pointer, Pointers.space(call.result()), size))),
                    "the result is smaller than allocsize says");
        }
        return value;
    }

    private Term flag(String name) {
        return run.world.unknown(name, 1, Shape.RARE, key);
    }

    /** Whether the callee does something that its declaration leaves open. */
    private Term does(boolean open, String name, Term forbidden) {
        Term flag = open ? flag(name) : run.no();
        run.undefinedIf(flag.and(forbidden), "the callee " + name + ", which an attribute rules out");
        return flag.and(forbidden.not());
    }

    private Term anyPromise(Predicate<Promise> test) {
        return run.terms.bool(run.promises.stream().anyMatch(test));
    }

    private List<Route> routes(Promise own, Marks visible, Marks readable) {
        List<Route> routes = new ArrayList<>();
        for (Promise.Pointer parameter : own.pointers()) {
            Lane pointer = Pointers.resolve(run, parameter.value(), parameter.space());
            String name = "argument " + (parameter.parameter() + 1);
            int open = possible.arguments() & Effects.through(given.parameter(parameter.parameter()));
            Term invalid = pointer.poison().or(pointer.object().eq(Origin.NONE));
            invalid = run.world.spaces.nullIsValid(parameter.space())
                            || Origin.isLocal(pointer.object()).isOnes()
                    ? invalid
                    : invalid.or(pointer.bits().eq(0));
            Term reads = does(
                    (open & Effects.READ) != 0,
                    "reads through " + name,
                    invalid.or(Permissions.forbidsCallee(run, pointer, Effects.READ)));
            Term writes = does(
                    (open & Effects.WRITE) != 0,
                    "writes through " + name,
                    invalid.or(run.heap.writable(pointer.object()).not())
                            .or(Permissions.forbidsCallee(run, pointer, Effects.WRITE)));
            List<Extent> ranges = Permissions.initialized(run, parameter);
            run.undefinedIf(
                    run.terms.bool(!ranges.isEmpty() && (parameter.allowed() & Effects.WRITE) == 0),
                    "the callee initializes what it may not write");
            run.writes.addAll(ranges);
            Function<Place, Term> ranged = place -> run.terms.any(
                    ranges.stream().map(range -> range.covers(place)).toList());
            Function<Place, Term> read = touches(
                    reads,
                    "read through " + name,
                    place -> place.object()
                            .eq(pointer.object())
                            .and(ranged.apply(place).not()));
            Function<Place, Term> written = touches(
                    writes, "written through " + name, place -> place.object().eq(pointer.object()));
            routes.add(new Route(
                    pointer.via(),
                    true,
                    read,
                    ranges.isEmpty()
                            ? written
                            : place -> written.apply(place)
                                    .or(ranged.apply(place).and(flag("unwinds").not()))));
        }
        List<Function<Place, Term>> other = new ArrayList<>();
        for (int kind : new int[] {Effects.READ, Effects.WRITE}) {
            String verb = kind == Effects.READ ? "reads" : "writes";
            boolean open = (possible.other() & kind) != 0;
            Term outside = does(
                    open,
                    verb + " other memory",
                    anyPromise(promise -> (promise.effects().other() & kind) == 0));
            Marks marks = kind == Effects.READ ? readable : visible;
            boolean lent = marks.conditions().keySet().stream().anyMatch(mark -> mark >= Origin.LOCAL);
            Term locals = does(
                    open && lent,
                    verb + " an escaped allocation",
                    run.terms.bool((own.effects().other() & kind) == 0));
            Term exposed = run.terms.any(run.heap.exposed.conditions().entrySet().stream()
                    .filter(mark -> mark.getKey() > Origin.WILD)
                    .map(Map.Entry::getValue)
                    .toList());
            run.doubtIf(
                    run.side == Side.SOURCE ? exposed.and(outside.or(locals)) : run.no(),
                    "a callee may or may not have learnt an address that was turned into a number");
            other.add(touches(
                    outside.or(locals),
                    kind == Effects.READ ? "read" : "written",
                    place -> Origin.isLocal(place.object())
                            .ite(locals.and(Escapes.holds(run, marks, place.object())), outside)));
        }
        routes.add(new Route(visible.only(mark -> mark < Origin.LOCAL), false, other.get(0), other.get(1)));
        return routes;
    }

    private Function<Place, Term> touches(Term does, String name, Function<Place, Term> reachable) {
        Term call = key;
        return place -> {
            Term may = does.isZero() ? does : does.and(reachable.apply(place));
            return may.isZero()
                    ? may
                    : may.and(run.world.unknown(name, 1, Shape.USUAL, call, place.object(), place.wideOffset()));
        };
    }

    private void misbehave(boolean functional) {
        for (int kind : new int[] {Effects.READ, Effects.WRITE}) {
            Term forbidden = anyPromise(promise -> (promise.effects().hidden() & kind) == 0);
            does(
                    (possible.hidden() & kind) != 0 && !forbidden.isZero(),
                    (kind == Effects.READ ? "reads" : "writes") + " inaccessible memory",
                    forbidden);
        }
        boolean silent = given.has("nosync") || (possible.equals(new Effects(0, 0, 0)) && !given.has("convergent"));
        does(!silent, "synchronises", anyPromise(promise -> promise.has("nosync")));
        boolean recurs = !given.has("norecurse") && !given.has("nocallback") && !callee.isEmpty();
        Term once = anyPromise(promise ->
                promise.has("norecurse") && promise.firstAccess() == 0 && promise.equals(run.promises.getFirst()));
        run.doubtIf(
                does(recurs, "calls back", once).or(recurs ? once.and(flag("calls back")) : run.no()),
                "only the whole program shows whether a function recurs");
        if (functional && !given.has("speculatable")) {
            does(
                    true,
                    "is undefined on these arguments",
                    run.terms.bool(!contract.has("speculatable") || run.side == Side.TARGET));
        }
    }

    /** The marks of the arguments that the callee keeps, or may return. */
    private Marks keep(Invocation call, Promise own, boolean returned) {
        boolean writes = ((own.effects().arguments()
                                | own.effects().hidden()
                                | own.effects().other())
                        & Effects.WRITE)
                != 0;
        boolean tells = writes || !call.result().equals(Type.VOID) || !contract.has("nounwind");
        Marks kept = Marks.NONE;
        for (Promise.Pointer parameter : own.pointers()) {
            String name = "argument " + (parameter.parameter() + 1);
            Lane pointer = parameter.value();
            int open = parameter.has("byval") || !tells
                    ? 0
                    : Captures.allowed(given.parameter(parameter.parameter()), returned);
            if (returned) {
                boolean may = (open & Captures.allowed(parameter.attributes(), true) & Captures.PROVENANCE) != 0
                        || parameter.has("returned");
                kept = kept.with(Escapes.marks(run, pointer), run.terms.bool(may));
                continue;
            }
            does(
                    (open & Captures.ADDRESS) == Captures.ADDRESS,
                    "keeps the address of " + name,
                    Captures.forbids(run, pointer, Captures.ADDRESS));
            int parts = open & Captures.PROVENANCE;
            Term keeps = does(parts != 0 && writes, "keeps " + name, Captures.forbids(run, pointer, parts));
            run.doubtIf(keeps.and(run.terms.bool(parts != Captures.PROVENANCE)), "a pointer is kept only for reading");
            // What is kept may be written through later, which readonly rules out only for this call.
            does(
                    (parts & ~Captures.READING) != 0 && writes && !keeps.isZero(),
                    "writes through a copy of " + name,
                    keeps.and(Permissions.forbidsCallers(run, pointer)));
            kept = kept.with(Escapes.marks(run, pointer), keeps);
        }
        return kept;
    }

    private void write(Promise own, List<Route> routes, Marks kept, boolean functional) {
        List<Metadata.Attachment> metadata = run.inherited;
        for (Route route : routes) {
            run.accesses.add(new Access(
                    run.state.path(), false, route.via, route.certain, route.reads, null, metadata, run.scopeEpochs));
            run.accesses.add(new Access(
                    run.state.path(), true, route.via, route.certain, route.writes, null, metadata, run.scopeEpochs));
        }
        if (((own.effects().arguments() | own.effects().other()) & Effects.WRITE) == 0) {
            return;
        }
        for (Promise.Pointer parameter : functional ? own.pointers() : List.<Promise.Pointer>of()) {
            if ((parameter.allowed() & Effects.WRITE) != 0) {
                Term object = Pointers.resolve(run, parameter.value(), parameter.space())
                        .object();
                run.writes.add(new Extent(run.state.path(), new Place(object, run.size(0)), run.size(Long.MAX_VALUE)));
            }
        }
        Effect.clobber(
                run,
                place -> {
                    Term written = run.terms.any(routes.stream()
                            .map(route -> route.writes.apply(place))
                            .toList());
                    return written.isZero() ? written : written.and(run.heap.writable(place.object()));
                },
                kept,
                key);
    }

    /** LLVM takes an argument that is dereferenceable on entry to stay so. */
    private void free(Promise own, Marks reachable) {
        boolean open = !given.has("nofree")
                && (!own.effects().isFunctional()
                        || own.pointers().stream().anyMatch(pointer -> (pointer.allowed() & Effects.WRITE) != 0));
        Term frees = does(open, "frees memory", anyPromise(promise -> promise.has("nofree")));
        if (frees.isZero()) {
            return;
        }
        List<IrFunction.Parameter> parameters =
                run.world.program(Side.SOURCE).function().parameters();
        List<Term> spared = new ArrayList<>();
        for (Promise.Pointer pointer : run.promises.getFirst().pointers()) {
            if (parameters.get(pointer.parameter()).attributes().stream()
                    .anyMatch(attribute -> attribute instanceof Attribute.Typed
                            || Set.of("dereferenceable", "dereferenceable_or_null", "nofree", "noalias")
                                    .contains(attribute.name()))) {
                spared.add(pointer.value().object());
            }
        }
        boolean anywhere = (own.effects().other() & Effects.WRITE) != 0;
        Term call = key;
        Allocations.setAlive(
                run,
                object -> {
                    Term reached = anywhere ? Escapes.reaches(run, reachable, object) : run.no();
                    for (Promise.Pointer pointer : own.pointers()) {
                        reached = reached.or(
                                (pointer.allowed() & Effects.WRITE) != 0
                                        ? object.eq(pointer.value().object())
                                        : run.no());
                    }
                    Term may = frees.and(reached)
                            .and(run.heap.onHeap(object))
                            .and(run.terms
                                    .any(spared.stream().map(object::eq).toList())
                                    .not());
                    return may.isZero() ? may : may.and(run.world.unknown("freed", 1, Shape.RARE, call, object));
                },
                false);
    }

    private void leave(String name, boolean functional) {
        Term unwinds = given.has("nounwind") ? run.no() : flag("unwinds");
        // A function that must make progress, and can write nothing, has no way to stay.
        boolean returns = given.has("willreturn") || (functional && given.has("mustprogress"));
        Term stays = given.has("noreturn") ? run.yes() : returns ? run.no() : flag("never returns");
        if (!unwinds.isZero()) {
            run.thrown.add(new Arrival(run.state.when(unwinds), Exceptions.raised(run, key)));
            run.state = run.state.when(unwinds.not());
        }
        run.undefinedIf(
                stays.and(anyPromise(promise ->
                        promise.has("mustprogress") && promise.effects().isReadOnly())),
                name + " makes no progress");
        Effect.halt(run, stays, name);
    }

    private List<Lane> result(Invocation call, Marks reachable) {
        for (int i = 0; i < call.arguments().size(); i++) {
            if (!run.layout.isAggregate(call.result())
                    && Attributes.has(contract.parameter(i), "returned")
                    && Callee.returnsInSource(run, call.callee(), i)) {
                return Packing.regroup(
                        call.argument(i), call.resultWidth(), run.layout.data().isBigEndian());
            }
        }
        if (Attributes.has(contract.result(), "noalias") && call.result() instanceof Type.Pointer pointer) {
            return List.of(fresh(call, pointer.addressSpace()));
        }
        return Effect.anyValue(run, call.result(), reachable, "result", key);
    }

    /** A noalias result is null, or an object that nothing else names. */
    private Lane fresh(Invocation call, int space) {
        run.suspectIf(
                run.terms.bool(
                        !Attributes.has(given.result(), "noalias") && !Callee.isNoAliasInSource(run, call.callee())),
                "the target takes a result to be noalias");
        Term size =
                run.world.outside.anySize("size of a new object", key.add(1)).resize(Place.BITS, false);
        Local local = run.heap.allocate(
                "the result of @" + call.callee(),
                Local.Kind.HEAP,
                space,
                size,
                Math.max(1, Attributes.size(contract.result(), "align")),
                run.state.path());
        run.heap.show(Marks.NONE.with(local.id(), run.yes()));
        Effect.clobber(run, place -> place.object().eq(local.object()), Marks.NONE, key);
        return Lane.ite(flag("returns null"), Pointers.nullIn(run, space), Pointers.to(run, space, local.object()));
    }
}
