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
import java.util.Set;
import java.util.stream.Stream;

/**
 * A call of a function that may do anything. What it does is an input, the same on both sides for the same key, and
 * doing what an attribute rules out is undefined.
 */
final class UnknownCall implements Builtin {
    private static final String FREES = "frees memory";
    private static final String SYNCHRONISES = "synchronises";

    private final Frame frame;
    private final Run run;
    private final List<Lane> callee;
    private final Contract contract;
    private Contract given = Contract.NONE;
    private Effects possible = Effects.ANY;
    private Conduct conduct;

    UnknownCall(Frame frame, List<Lane> callee, Contract contract) {
        this.frame = frame;
        this.run = frame.run;
        this.callee = callee;
        this.contract = contract;
        this.conduct = new Conduct(run, run.state.position());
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
        for (int i = 0; i < call.arguments().size(); i++) {
            operands.addAll(call.argument(i));
            Captures.doubtIndeterminate(run, call.type(i), call.argument(i), false);
        }
        int inBundles = operands.size();
        call.site().bundles().forEach(bundle -> bundle.operands().forEach(value -> operands.addAll(frame.use(value))));
        Marks passed = Escapes.marks(run, operands);
        Marks visible = Escapes.visibleOrExposed(run, passed);
        run.heap.show(visible);
        for (Promise.Pointer parameter : own.pointers()) {
            if (Captures.allowed(parameter.attributes(), true) != 0 && !parameter.has("byval")) {
                run.heap.show(Escapes.marks(run, parameter.value()));
            }
        }
        if (known.functional()) {
            conduct = new Conduct(run, FunctionalCalls.key(run, known.kind(), operands, own, visible));
        }
        List<Routes.Route> routes = new Routes(run, conduct, given, possible)
                .of(
                        call,
                        own,
                        visible,
                        visible.with(Escapes.marks(run, operands.subList(inBundles, operands.size())), run.yes()));
        if (!known.functional()) {
            Effect.observe(
                    run,
                    known.kind(),
                    operands,
                    place -> run.terms.any(routes.stream()
                            .map(route -> route.reads().apply(place))
                            .toList()));
        }
        misbehave(known.functional());
        // A parameter whose address was only turned into a number is not thereby kept.
        Marks kept = Escapes.learnt(run, own, passed)
                .with(run.heap.exposed.only(mark -> mark >= Origin.LOCAL), run.yes())
                .with(keep(call, own, false), run.yes());
        Marks returnable = kept.with(keep(call, own, true), run.yes());
        write(own, routes, kept, known.functional());
        free(own, visible.with(passed, run.yes()));
        run.state = run.state.withEscaped(
                run.state.escaped().with(kept, run.terms.bool(!known.functional() || own.writesThroughArguments())));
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

    private void misbehave(boolean functional) {
        for (int kind : new int[] {Effects.READ, Effects.WRITE}) {
            Term forbidden = conduct.anyPromise(promise -> (promise.effects().hidden() & kind) == 0);
            conduct.does(
                    (possible.hidden() & kind) != 0 && !forbidden.isZero(),
                    (kind == Effects.READ ? "reads" : "writes") + " inaccessible memory",
                    forbidden);
        }
        boolean silent = given.has("nosync") || (possible.equals(Effects.NONE) && !given.has("convergent"));
        // LLVM infers nosync from memory(none), which it gives where callees see only constants, and nofree from
        // memory(read).
        run.doubtIf(
                conduct.anyPromise(promise -> promise.effects().equals(Effects.NONE))
                        .and(conduct.flag(SYNCHRONISES)),
                "a callee that may touch no memory may be unable to synchronise");
        run.doubtIf(
                conduct.anyPromise(promise -> promise.effects().isReadOnly()).and(conduct.flag(FREES)),
                "a callee that may write no memory may be unable to free");
        conduct.does(!silent, SYNCHRONISES, conduct.anyPromise(promise -> promise.has("nosync")));
        boolean recurs = !given.has("norecurse") && !given.has("nocallback") && !callee.isEmpty();
        Term once = conduct.anyPromise(promise ->
                promise.has("norecurse") && promise.firstAccess() == 0 && promise.equals(run.promises.getFirst()));
        run.doubtIf(
                conduct.does(recurs, "calls back", once).or(recurs ? once.and(conduct.flag("calls back")) : run.no()),
                "only the whole program shows whether a function recurs");
        if (functional && !given.has("speculatable") && (!contract.has("speculatable") || run.side == Side.TARGET)) {
            run.undefinedIf(
                    conduct.flag("is undefined on these arguments"), "the callee is undefined on what it is given");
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
            conduct.does(
                    (open & Captures.ADDRESS) == Captures.ADDRESS,
                    "keeps the address of " + name,
                    Captures.forbids(run, pointer, Captures.ADDRESS));
            int parts = open & Captures.PROVENANCE;
            Term keeps = conduct.does(parts != 0 && writes, "keeps " + name, Captures.forbids(run, pointer, parts));
            run.doubtIf(keeps.and(run.terms.bool(parts != Captures.PROVENANCE)), "a pointer is kept only for reading");
            // What is kept may be written through later, which readonly rules out only for this call.
            conduct.does(
                    (parts & ~Captures.READING) != 0 && writes && !keeps.isZero(),
                    "writes through a copy of " + name,
                    keeps.and(Permissions.forbidsCallers(run, pointer)));
            kept = kept.with(Escapes.marks(run, pointer), keeps);
        }
        return kept;
    }

    private void write(Promise own, List<Routes.Route> routes, Marks kept, boolean functional) {
        List<Metadata.Attachment> metadata = run.inherited;
        for (Routes.Route route : routes) {
            run.accesses.add(new Access(
                    run.state.path(),
                    false,
                    route.via(),
                    route.certain(),
                    route.reads(),
                    null,
                    metadata,
                    run.scopeEpochs));
            run.accesses.add(new Access(
                    run.state.path(),
                    true,
                    route.via(),
                    route.certain(),
                    route.writes(),
                    null,
                    metadata,
                    run.scopeEpochs));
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
                            .map(route -> route.writes().apply(place))
                            .toList());
                    return written.isZero() ? written : written.and(run.heap.writable(place.object()));
                },
                kept,
                conduct.key());
    }

    /** LLVM takes an argument that is dereferenceable on entry to stay so. */
    private void free(Promise own, Marks reachable) {
        boolean open = !given.has("nofree") && (!own.effects().isFunctional() || own.writesThroughArguments());
        Term frees = conduct.does(open, FREES, conduct.anyPromise(promise -> promise.has("nofree")));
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
        Term call = conduct.key();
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
        Term unwinds = given.has("nounwind") ? run.no() : conduct.flag("unwinds");
        // A function that must make progress, and can write nothing, has no way to stay.
        boolean returns = given.has("willreturn") || (functional && given.has("mustprogress"));
        Term stays = given.has("noreturn") ? run.yes() : returns ? run.no() : conduct.flag("never returns");
        if (contract.has("speculatable")) {
            run.doubtIf(
                    unwinds.or(stays).or(run.terms.bool(run.promises.getLast().writesThroughArguments())),
                    "a speculatable callee may have no effect but its result");
        }
        if (!unwinds.isZero()) {
            run.thrown.add(new Arrival(run.state.when(unwinds), Exceptions.raised(run, conduct.key())));
            run.state = run.state.when(unwinds.not());
        }
        run.undefinedIf(
                stays.and(conduct.anyPromise(promise ->
                        promise.has("mustprogress") && promise.effects().isReadOnly())),
                name + " makes no progress");
        Effect.halt(run, stays, name);
    }

    private List<Lane> result(Invocation call, Marks reachable) {
        for (int i = 0; i < call.arguments().size(); i++) {
            if (!run.layout.isAggregate(call.result())
                    && Attributes.has(contract.parameter(i), "returned")
                    && Callee.returnsInSource(run, call.callee(), i)) {
                // Returning it is another use, at which undef may be another value.
                return Packing.regroup(
                        run.undefs.refresh(call.argument(i)),
                        call.resultWidth(),
                        run.layout.data().isBigEndian());
            }
        }
        if (Attributes.has(contract.result(), "noalias") && call.result() instanceof Type.Pointer pointer) {
            return List.of(fresh(call, pointer.addressSpace()));
        }
        return Effect.anyValue(run, call.result(), reachable, "result", conduct.key());
    }

    /** A noalias result is null, or an object that nothing else names. */
    private Lane fresh(Invocation call, int space) {
        run.suspectIf(
                run.terms.bool(
                        !Attributes.has(given.result(), "noalias") && !Callee.isNoAliasInSource(run, call.callee())),
                "the target takes a result to be noalias");
        Term size = run.world
                .outside
                .anySize("size of a new object", conduct.key().add(1))
                .resize(Place.BITS, false);
        Local local = run.heap.allocate(
                "the result of @" + call.callee(),
                Local.Kind.HEAP,
                space,
                size,
                Math.max(1, Attributes.size(contract.result(), "align")),
                run.state.path());
        run.heap.show(Marks.NONE.with(local.id(), run.yes()));
        Effect.clobber(run, place -> place.object().eq(local.object()), Marks.NONE, conduct.key());
        return Lane.ite(
                conduct.flag("returns null"), Pointers.nullIn(run, space), Pointers.to(run, space, local.object()));
    }
}
