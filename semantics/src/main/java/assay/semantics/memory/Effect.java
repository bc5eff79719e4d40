package assay.semantics.memory;

import assay.ir.llvm.Type;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Arrival;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.List;
import java.util.function.Function;

/** Something that the outside observes, in order with all other such things. */
public final class Effect {
    private Effect() {}

    /** Records an event that reads no memory, and gives the key that its results depend on. */
    public static Term observe(Run run, String kind, List<Lane> operands) {
        return observe(run, kind, operands, _ -> run.no());
    }

    public static Term observe(Run run, String kind, List<Lane> operands, Function<Place, Term> view) {
        if (run.undefs.isConcrete()) {
            return run.state.position();
        }
        Term key = run.state.position();
        run.events.add(run.event(kind, key, operands, view));
        run.state = run.state.withPosition(key.add(1));
        return key;
    }

    /** Ends the paths on which a call never comes back. */
    public static void halt(Run run, Term condition, String name) {
        if (run.promises.stream().anyMatch(promise -> promise.has("willreturn"))) {
            run.undefinedIf(condition, name + " does not return, although willreturn says so");
        } else if (!run.state.when(condition).path().isZero()) {
            run.halts.add(new Arrival(run.state.when(condition), List.of()));
        }
        run.state = run.state.when(condition.not());
    }

    /** A value from unknown code. It may be poison, but is never undef. */
    public static List<Lane> anyValue(Run run, Type type, Marks reachable, String name, Term... keys) {
        List<Type> scalars = run.layout.lanes(type);
        return Lanes.generate(scalars.size(), i -> {
            String own = scalars.size() == 1 ? name : name + "[" + i + "]";
            Term poison = run.world.unknown(own + " is poison", 1, Shape.RARE, keys);
            int width = run.layout.width(scalars.get(i));
            if (!(scalars.get(i) instanceof Type.Pointer pointer)) {
                return Lane.of(run.world.unknown(own, width, Shape.NUMBER, keys), poison);
            }
            Lane lane = Escapes.anyOrigin(
                    run, Lane.of(run.terms.constant(width, 0), poison), reachable, run.promises, own, keys);
            return lane.withBits(Pointers.anywhereIn(run, pointer.addressSpace(), lane.object(), own, keys));
        });
    }

    /** Lets unknown code write the bytes that are covered. */
    public static void clobber(Run run, Function<Place, Term> covers, Marks reachable, Term key) {
        List<Promise> promises = List.copyOf(run.promises);
        run.state = run.state.withMemory(run.state.memory().overlay(covers, place -> {
            Term[] keys = {key, place.object(), place.wideOffset()};
            Term bits = run.world.unknown("byte written", Byte.SIZE, Shape.NUMBER, keys);
            Term poison = run.world.unknown("poison written", 1, Shape.RARE, keys);
            return Escapes.anyOrigin(run, Lane.of(bits, poison), reachable, promises, "pointer written", keys);
        }));
    }
}
