package assay.semantics.memory;

import assay.ir.edit.Lists;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.state.Local;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which allocations and parameters code outside the function can reach. */
public final class Escapes {
    private Escapes() {}

    /** Whether a pointer can be to an allocation or based on a parameter. */
    static boolean matters(Lane lane) {
        return lane.origin() != null
                && (!lane.via().isEmpty() || !Origin.isLocal(lane.origin()).isZero());
    }

    /** The parameters that a pointer is based on, and the allocation that it belongs to. */
    public static Marks marks(Run run, Lane pointer) {
        Marks marks = pointer.via().only(mark -> mark != Marks.UNDEF);
        Term object = pointer.object();
        if (!Origin.isLocal(object).isZero()) {
            Local only = run.heap.local(object);
            for (Local local : only == null ? run.heap.locals() : List.of(only)) {
                marks = marks.with(local.id(), run.heap.is(object, local::equals));
            }
        }
        return marks.map(condition -> condition.and(pointer.poison().not()));
    }

    public static Marks marks(Run run, List<Lane> lanes) {
        Marks all = Marks.NONE;
        for (Lane lane : lanes) {
            all = matters(lane) ? all.with(marks(run, run.undefs.settle(lane)), run.yes()) : all;
        }
        return all;
    }

    /**
     * All that has escaped, and what is stored where that or the outside can reach it.
     *
     * @param lent allocations whose contents count, although they have not escaped themselves
     */
    public static Marks visible(Run run, Marks lent) {
        Marks visible = run.state.escaped();
        Map<Place, Marks> held = held(run);
        for (int round = 0; round <= run.heap.locals().size() && !held.isEmpty(); round++) {
            Marks before = visible;
            Marks holders = visible.with(lent, run.yes());
            visible = run.state.escaped();
            for (Map.Entry<Place, Marks> stash : held.entrySet()) {
                visible = visible.with(
                        stash.getValue(), reaches(run, holders, stash.getKey().object()));
            }
            if (visible.equals(before)) {
                break;
            }
        }
        return visible;
    }

    /** What a callee can find out: what has escaped, and what is stored in the memory that it may read. */
    public static Marks learnt(Run run, Promise callee, Marks passed) {
        if ((callee.effects().other() & Effects.READ) != 0) {
            return visible(run, passed);
        }
        List<Term> objects = readThroughArguments(run, callee);
        Marks learnt = run.state.escaped();
        for (Map.Entry<Place, Marks> stash : held(run).entrySet()) {
            learnt = learnt.with(
                    stash.getValue(),
                    run.terms.any(Lists.map(objects, stash.getKey().object()::eq)));
        }
        return learnt;
    }

    /** The objects that a callee may read through its arguments. */
    public static List<Term> readThroughArguments(Run run, Promise callee) {
        return callee.pointers().stream()
                .filter(pointer -> (pointer.allowed() & Effects.READ) != 0)
                .map(pointer ->
                        Pointers.resolve(run, pointer.value(), pointer.space()).object())
                .toList();
    }

    private static Map<Place, Marks> held(Run run) {
        Map<Place, Marks> held = new LinkedHashMap<>();
        for (Place stash : run.heap.stashes) {
            Lane pointer = run.state.memory().read(stash);
            if (matters(pointer)) {
                held.put(stash, marks(run, run.undefs.settle(pointer)));
            }
        }
        return held;
    }

    /** What is visible, with what has had its address taken as a number. */
    public static Marks visibleOrExposed(Run run, Marks lent) {
        return visible(run, lent).with(run.heap.exposed, run.yes());
    }

    /** Whether an object is outside the function, or among the marked allocations. */
    public static Term reaches(Run run, Marks marks, Term object) {
        return Origin.isLocal(object).not().or(holds(run, marks, object));
    }

    public static Term holds(Run run, Marks marks, Term object) {
        Term holds = run.no();
        for (Map.Entry<Integer, Term> mark : marks.conditions().entrySet()) {
            if (mark.getKey() >= Origin.LOCAL) {
                holds = holds.or(object.eq(mark.getKey()).and(mark.getValue()));
            }
        }
        return holds;
    }

    /** Gives a lane from unknown code its origin: any object outside, or anything that is marked. */
    public static Lane anyOrigin(Run run, Lane lane, Marks marks, List<Promise> promises, String name, Term... keys) {
        Lane result = lane.withOrigin(run.world.outside.anyObject(name + " object", keys), Marks.NONE);
        for (Map.Entry<Integer, Term> mark : marks.conditions().entrySet()) {
            if (mark.getKey() >= Origin.LOCAL) {
                Term picked = run.world.unknown(name + " is allocation " + mark.getKey(), 1, Shape.RARE, keys);
                result = Lane.ite(
                        picked.and(mark.getValue()),
                        lane.withOrigin(Origin.of(run.terms, mark.getKey()), Marks.NONE),
                        result);
            }
        }
        Marks via = Marks.NONE;
        for (Promise promise : promises) {
            for (Promise.Pointer parameter : promise.pointers()) {
                Term marked = marks.has(parameter.tag(), run.terms);
                if (!marked.isZero()) {
                    Term picked =
                            run.world.unknown(name + " is based on " + parameter.parameter(), 1, Shape.NUMBER, keys);
                    via = via.with(
                            parameter.tag(),
                            marked.and(picked)
                                    .and(result.object().eq(parameter.value().object())));
                }
            }
        }
        return result.withOrigin(result.origin(), via);
    }
}
