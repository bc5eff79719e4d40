package assay.semantics.exec;

import assay.semantics.memory.Escapes;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.state.Event;
import assay.semantics.state.Likely;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.state.State;
import assay.semantics.state.Undefs;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Gives calls that see the same arguments and the same memory the same key, and with it the same behaviour. */
final class FunctionalCalls {
    private FunctionalCalls() {}

    static Term key(Run run, String kind, List<Lane> operands, Promise own, Marks visible) {
        Effects effects = own.effects();
        List<Term> lent = Escapes.readThroughArguments(run, own);
        boolean anywhere = (effects.other() & Effects.READ) != 0;
        Function<Place, Term> view = place -> run.terms
                .any(lent.stream().map(place.object()::eq).toList())
                .or(anywhere ? Escapes.reaches(run, visible, place.object()) : run.no());
        Event call = run.event(kind, run.state.position(), run.undefs.fix(operands), view);
        List<Event> earlier = run.world.functionalCalls;
        Term key = run.terms.constant(State.POSITION_BITS, (1 << (State.POSITION_BITS - 1)) + earlier.size());
        Term matched = run.no();
        List<Event> alike = preferred(run, earlier, kind);
        if (own.pointers().stream().anyMatch(pointer -> pointer.has("byval"))
                && alike.stream().anyMatch(other -> other.side() == run.side)) {
            run.doubtIf(run.yes(), "two calls without side effects may be given equal byval copies");
        }
        if (!alike.isEmpty() && own.pointers().stream().anyMatch(pointer -> pointer.has("initializes"))) {
            run.doubtIf(run.yes(), "calls without side effects may differ only in what they initialize");
        }
        for (Event other : alike) {
            Term same = (effects.hidden() & Effects.READ) == 0
                    ? run.yes()
                    : call.before().position().eq(other.before().position());
            for (int i = 0; i < operands.size() && other.side() != run.side; i++) {
                Term both = call.before().path().and(other.before().path());
                run.doubtIfCopy(both, call.operands().get(i), other.operands().get(i));
                run.doubtWhere(
                        both.and(differsInProvenance(
                                call.operands().get(i), other.operands().get(i))),
                        "a callee may be given the same address, made from a number");
            }
            for (int i = 0; i < operands.size() && !same.isZero(); i++) {
                same = same.and(alike(call.operands().get(i), other.operands().get(i), other.side() != run.side));
            }
            if (!same.isZero() && (anywhere || !lent.isEmpty())) {
                same = same.and(sameMemory(
                        run, call, other, lent, anywhere, earlier.size() + " and " + earlier.indexOf(other)));
            }
            same = same.and(other.before().path());
            run.doubtIf(
                    same.and(matched).and(key.ne(other.key())),
                    "a call without side effects could stand for two others");
            key = same.ite(other.key(), key);
            matched = matched.or(same);
        }
        earlier.add(new Event(run.side, kind, key, call.before(), call.operands(), view, List.of(), run.instruction));
        return key;
    }

    /** The later in this list, the stronger the claim: the source's nth call suits the target's nth best. */
    private static List<Event> preferred(Run run, List<Event> earlier, String kind) {
        List<Event> alike =
                earlier.stream().filter(event -> event.kind().equals(kind)).toList();
        List<Event> order = new ArrayList<>(alike.reversed());
        int made =
                (int) alike.stream().filter(event -> event.side() == run.side).count();
        if (made < alike.size() - made) {
            order.remove(alike.get(made));
            order.add(alike.get(made));
        }
        return order;
    }

    /** Poison in the source stands for whatever the target passes. */
    private static Term alike(Lane mine, Lane theirs, boolean refines) {
        Term equal = theirs.poison().not().and(mine.bits().eq(theirs.bits()));
        if (mine.origin() != null && theirs.origin() != null && mine.width() > Byte.SIZE) {
            equal = equal.and(mine.object().eq(theirs.object()).or(mine.bits().eq(0)));
        }
        return mine.poison().ite(refines ? mine.poison() : theirs.poison(), equal);
    }

    private static Term differsInProvenance(Lane mine, Lane theirs) {
        if (mine.origin() == null || theirs.origin() == null || mine.width() <= Byte.SIZE) {
            return mine.bits().terms().bool(false);
        }
        return mine.object()
                .eq(Origin.WILD)
                .ne(theirs.object().eq(Origin.WILD))
                .and(mine.bits().eq(theirs.bits()));
    }

    /** Compares one byte, which is an input: if any differs, it may be that one. */
    private static Term sameMemory(Run run, Event call, Event other, List<Term> lent, boolean anywhere, String pair) {
        if (call.before().memory().equals(other.before().memory())) {
            return run.yes();
        }
        List<Term> objects = new ArrayList<>(lent);
        if (anywhere) {
            objects.add(run.world.outside.anyObject("object that tells apart calls " + pair));
            run.heap.locals().forEach(local -> objects.add(local.object()));
        }
        Term offset = run.world.unknown("offset that tells apart calls " + pair, Place.BITS, Likely.SMALL);
        Term same = run.yes();
        for (Term object : objects) {
            Place place = new Place(object, offset);
            Term seen = call.view()
                    .apply(place)
                    .and(call.before().isAlive(object).or(other.before().isAlive(object)));
            if (!seen.isZero()) {
                Lane mine = call.before().memory().read(place);
                Lane theirs = other.before().memory().read(place);
                Term equal =
                        alike(run.undefs.settle(mine), Undefs.settle(theirs, other.side()), other.side() != run.side);
                same = same.and(seen.implies(equal));
            }
        }
        return same;
    }
}
