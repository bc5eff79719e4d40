package assay.semantics.exec;

import assay.ir.llvm.Instruction;
import assay.ir.llvm.Names;
import assay.ir.llvm.Type;
import assay.semantics.memory.Allocations;
import assay.semantics.memory.Effect;
import assay.semantics.memory.Escapes;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Side;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Access;
import assay.semantics.state.Arrival;
import assay.semantics.state.Claim;
import assay.semantics.state.Cut;
import assay.semantics.state.Extent;
import assay.semantics.state.Local;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * One arbitrary trip of a loop, in place of all of them. Entering the loop and going round again are events, so the
 * two sides must agree at both, on their phis and on the memory that the loop may write. In between, both start from
 * the same unknown values.
 */
final class Induction {
    private final Run run;
    private final List<Instruction> phis;
    private final Footprint footprint;
    /** For each phi of the target, the one here that stands for it, or -1. */
    private final List<Integer> slots = new ArrayList<>();

    private final Cut cut;
    private final int ordinal;
    private Term key;
    private Function<Place, Term> changed;

    Induction(Frame frame, Loops.Loop loop) {
        this.run = frame.run;
        this.phis = frame.body.phis(loop.head());
        this.footprint = new Footprint(frame, loop);
        this.ordinal = frame.machine.cuts++;
        List<Cut> cuts = run.world.cuts;
        if (run.side == Side.TARGET) {
            cuts.add(new Cut(
                    phis, footprint.objects(), footprint.reach(), footprint.calls(), Footprint.mustEnd(frame, loop)));
        } else if (ordinal >= cuts.size()) {
            throw new Unsupported("a loop that the target lacks");
        }
        cut = cuts.get(ordinal);
        if (cut.reach() < footprint.reach()
                || cut.calls() != footprint.calls()
                || (cut.mustEnd() && !Footprint.mustEnd(frame, loop))) {
            throw new Unsupported("loops that are not in step");
        }
        key = run.state.position();
        changed = _ -> run.no();
        pair();
    }

    /** By name where that is kept, and then in order. */
    private void pair() {
        cut.phis().forEach(_ -> slots.add(-1));
        for (boolean byName : new boolean[] {true, false}) {
            for (int slot = 0; slot < slots.size(); slot++) {
                Instruction theirs = cut.phis().get(slot);
                for (int i = 0; i < phis.size() && slots.get(slot) < 0; i++) {
                    Instruction own = phis.get(i);
                    boolean named = Objects.equals(own.name(), theirs.name())
                            && !Names.isNumbered(Objects.requireNonNull(own.name()));
                    if (!slots.contains(i)
                            && own.operation().type().equals(theirs.operation().type())
                            && (named || !byName)) {
                        slots.set(slot, i);
                    }
                }
            }
        }
    }

    Arrival enter(Arrival entry) {
        run.state = entry.state();
        key = run.state.position();
        Marks everything = everything();
        Marks visible = Escapes.visibleOrExposed(run, Marks.NONE);
        Set<Term> objects = new LinkedHashSet<>(cut.objects());
        objects.addAll(footprint.objects());
        changed = place -> {
            Term far = cut.reach() == Cut.ANYWHERE
                    ? run.yes()
                    : cut.reach() == Cut.VISIBLE ? Escapes.reaches(run, visible, place.object()) : run.no();
            return far.or(run.terms.any(objects.stream().map(place.object()::eq).toList()))
                    .and(run.heap.writable(place.object()));
        };
        List<List<Lane>> initial = split(entry.value());
        observe("entering a loop", initial);
        forget(everything, objects);
        List<Lane> lanes = new ArrayList<>();
        for (int i = 0; i < phis.size(); i++) {
            List<Lane> value = anyValue(i, initial.get(i), everything);
            lanes.addAll(value);
            for (Invariant invariant : invariants(i, value)) {
                run.undefinedIf(invariant.holds.not(), "an invariant is assumed");
            }
        }
        return new Arrival(run.state, lanes);
    }

    void repeat(Arrival again) {
        run.state = again.state();
        observe("going round a loop", split(again.value()));
    }

    private void observe(String kind, List<List<Lane>> values) {
        List<Lane> operands = new ArrayList<>(List.of(Lane.of(key), Lane.of(run.size(ordinal))));
        for (int slot = 0; slot < slots.size(); slot++) {
            operands.addAll(
                    slots.get(slot) < 0
                            ? run.poison(cut.phis().get(slot).operation().type())
                            : values.get(slots.get(slot)));
        }
        for (int i = 0; i < phis.size(); i++) {
            invariants(i, values.get(i))
                    .forEach(invariant -> run.claims.add(new Claim(
                            invariant.name, run.state.path().and(invariant.holds.not()), run.undefined.size())));
        }

        run.heap.show(Escapes.marks(run, operands));
        Effect.observe(run, kind + " " + ordinal, operands, changed);
    }

    /** Something that may hold of a phi on every trip. Those that turn out not to are dropped by name. */
    private record Invariant(String name, Term holds) {}

    private List<Invariant> invariants(int phi, List<Lane> value) {
        List<Invariant> invariants = new ArrayList<>();
        if (run.side == Side.SOURCE && value.size() == 1) {
            Lane lane = run.undefs.settle(value.getFirst());
            String name = "loop " + ordinal + " phi " + phi;
            invariants.add(new Invariant(
                    name + " is defined",
                    value.getFirst()
                            .poison()
                            .or(run.undefs.varies(value.getFirst().bits(), lane.bits()))
                            .not()));
            if (phis.get(phi).operation().type() instanceof Type.Int) {
                invariants.add(new Invariant(
                        name + " is not negative",
                        value.getFirst()
                                .poison()
                                .or(value.getFirst().bits().isNegative().not())));
            }
            invariants.removeIf(invariant -> !run.world.strategy.assumes(invariant.name));
        }
        return invariants;
    }

    private List<List<Lane>> split(List<Lane> lanes) {
        List<List<Lane>> values = new ArrayList<>();
        int at = 0;
        for (Instruction phi : phis) {
            int count = run.layout.lanes(phi.operation().type()).size();
            values.add(lanes.subList(at, at + count));
            at += count;
        }
        return values;
    }

    /** A pointer that only moves within its object keeps that object. */
    private List<Lane> anyValue(int phi, List<Lane> initial, Marks everything) {
        String name = "loop " + ordinal + (slots.contains(phi) ? " phi " + slots.indexOf(phi) : " source's phi " + phi);
        Type type = phis.get(phi).operation().type();
        List<Lane> any = Effect.anyValue(run, type, everything, name, key);
        if (type instanceof Type.Pointer(int space, var _) && footprint.staysInItsObject(phis.get(phi))) {
            Lane start = run.undefs.settle(initial.getFirst());
            any = List.of(start.withBits(Pointers.anywhereIn(run, space, start.object(), name, key))
                    .withPoison(any.getFirst().poison()));
        }
        List<Lane> lanes = any;
        return !run.world.hasUndefInputs()
                ? lanes
                : Lanes.generate(lanes.size(), i -> {
                    Term bits = lanes.get(i).bits();
                    return lanes.get(i)
                            .withBits(run.world
                                    .unknown(name + " is undef " + i, 1, Shape.RARE, key)
                                    .ite(run.undefs.undef(bits), bits));
                });
    }

    private Marks everything() {
        Marks marks = Marks.NONE;
        for (Local local : run.heap.locals()) {
            marks = marks.with(local.id(), run.yes());
        }
        for (Promise promise : run.promises) {
            for (Promise.Pointer parameter : promise.pointers()) {
                marks = marks.with(parameter.tag(), run.yes());
            }
        }
        return marks;
    }

    /** Leaves unknown all that earlier trips may have written, freed or let escape. */
    private void forget(Marks everything, Set<Term> objects) {
        Term entered = key;
        if (cut.reach() == Cut.NAMED && objects.isEmpty()) {
            return;
        }
        Effect.clobber(run, changed, everything, entered);
        objects.stream()
                .filter(object -> !cut.objects().contains(object))
                .forEach(object -> run.writes.add(
                        new Extent(run.state.path(), new Place(object, run.size(0)), run.size(Long.MAX_VALUE))));
        Function<Place, Term> written = changed;
        run.accesses.add(new Access(
                run.state.path(),
                true,
                everything,
                false,
                place -> written.apply(place)
                        .and(run.world.unknown(
                                "written on an earlier trip",
                                1,
                                Shape.RARE,
                                entered,
                                place.object(),
                                place.wideOffset())),
                null,
                List.of(),
                Map.of()));
        if (cut.reach() != Cut.NAMED) {
            Allocations.setAlive(
                    run,
                    object -> run.heap
                            .onHeap(object)
                            .and(written.apply(new Place(object, run.size(0))))
                            .and(run.terms.bool(footprint.calls()))
                            .and(run.world.unknown("freed on an earlier trip", 1, Shape.RARE, entered, object)),
                    false);
        }
        if (cut.reach() == Cut.ANYWHERE) {
            for (boolean alive : new boolean[] {false, true}) {
                Allocations.setAlive(
                        run,
                        object -> run.heap
                                .is(object, local -> run.heap.hasLifetime(local.object()))
                                .and(run.world.unknown("made alive " + alive, 1, Shape.RARE, entered, object)),
                        alive);
            }
            Marks escaped = run.state.escaped();
            for (int mark : everything.conditions().keySet()) {
                escaped = escaped.with(
                        mark, run.world.unknown("escaped on an earlier trip " + mark, 1, Shape.RARE, entered));
            }
            run.state = run.state.withEscaped(escaped);
        }
    }
}
