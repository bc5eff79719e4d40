package assay.semantics.exec;

import assay.semantics.memory.Captures;
import assay.semantics.memory.Escapes;
import assay.semantics.memory.Permissions;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.ops.Invocation;
import assay.semantics.state.Extent;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Role;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The ways in which an unknown callee reaches memory: through each argument, and otherwise.
 *
 * @param given the attributes that hold wherever it is called
 * @param possible the effects that those leave open
 */
record Routes(Run run, Conduct conduct, Contract given, Effects possible) {
    /** One of them, and the bytes that are read and written by it. */
    record Route(Marks via, boolean certain, Function<Place, Term> reads, Function<Place, Term> writes) {}

    List<Route> of(Invocation call, Promise own, Marks visible, Marks readable) {
        List<Route> routes = new ArrayList<>();
        for (Promise.Pointer parameter : own.pointers()) {
            Lane pointer = Pointers.resolve(run, parameter.value(), parameter.space());
            String name = "argument " + (parameter.parameter() + 1);
            int open = possible.arguments() & Effects.through(given.parameter(parameter.parameter()));
            Term invalid = pointer.poison()
                    .or(pointer.object().eq(Origin.NONE))
                    .or(pointer.via().has(Marks.UNDEF, run.terms));
            invalid = run.world.spaces.nullIsValid(parameter.space())
                            || Origin.isLocal(pointer.object()).isOnes()
                    ? invalid
                    : invalid.or(pointer.bits().eq(0));
            Term reads = conduct.does(
                    (open & Effects.READ) != 0,
                    "reads through " + name,
                    invalid.or(Permissions.forbidsCallee(run, pointer, Effects.READ)));
            Term writes = conduct.does(
                    (open & Effects.WRITE) != 0,
                    "writes through " + name,
                    invalid.or(run.heap.writable(pointer.object()).not())
                            .or(Permissions.forbidsCallee(run, pointer, Effects.WRITE)));
            for (Lane lane : call.argument(parameter.parameter())) {
                if (lane.has(Role.SOURCE_UNDEF)) {
                    boolean promised =
                            !Captures.forbids(run, lane, Captures.ALL).isZero();
                    run.doubtIf(
                            promised ? run.yes() : reads.or(writes),
                            "the callee uses an address that depends on undef");
                }
            }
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
                                    .or(ranged.apply(place)
                                            .and(conduct.flag("unwinds").not()))));
        }
        List<Function<Place, Term>> other = new ArrayList<>();
        for (int kind : new int[] {Effects.READ, Effects.WRITE}) {
            String verb = kind == Effects.READ ? "reads" : "writes";
            boolean open = (possible.other() & kind) != 0;
            Term outside = conduct.does(
                    open,
                    verb + " other memory",
                    conduct.anyPromise(promise -> (promise.effects().other() & kind) == 0));
            Marks marks = kind == Effects.READ ? readable : visible;
            boolean lent = marks.conditions().keySet().stream().anyMatch(mark -> mark >= Origin.LOCAL);
            Term locals = conduct.does(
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
        Term call = conduct.key();
        return place -> {
            Term may = does.isZero() ? does : does.and(reachable.apply(place));
            return may.isZero()
                    ? may
                    : may.and(run.world.unknown(name, 1, Shape.USUAL, call, place.object(), place.wideOffset()));
        };
    }
}
