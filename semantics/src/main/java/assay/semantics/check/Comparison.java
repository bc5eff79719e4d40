package assay.semantics.check;

import assay.semantics.model.Lane;
import assay.semantics.model.Origin;
import assay.semantics.state.Access;
import assay.semantics.state.Event;
import assay.semantics.state.Extent;
import assay.semantics.state.Hazard;
import assay.semantics.state.Local;
import assay.semantics.state.Place;
import assay.semantics.state.Reading;
import assay.semantics.state.Run;
import assay.semantics.state.State;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Lists what must hold for the target's run to refine the source's: each event has its like, at the same position. */
final class Comparison {
    private final Run source;
    private final Run target;
    private final Terms terms;
    private final List<Obligation> obligations = new ArrayList<>();
    private final Partners partners;

    Comparison(Run source, Run target) {
        this.source = source;
        this.target = target;
        this.terms = source.terms;
        partners = new Partners(source, target);
        for (Hazard hazard : target.undefined) {
            addUnlessBlank(new Obligation(hazard.condition(), "target is more undefined", true));
        }
        for (Reading reading : List.of(Reading.PUN, Reading.ALL_BLANK)) {
            Term alone = target.reads(reading)
                    .and(source.reads(reading == Reading.PUN ? reading : Reading.SOME_BLANK)
                            .not());
            add(new Obligation(alone, "only the target " + reading.description(), false));
        }
        Term mistyped =
                target.reads(Reading.PARTIAL).and(source.reads(Reading.PARTIAL).not());
        target.doubtWhere(mistyped, "only the target " + Reading.PARTIAL.description());
        for (Hazard hazard : target.suspicions) {
            add(new Obligation(hazard.condition(), hazard.reason(), false));
        }
        Map<String, List<Event>> byKind = target.events.stream().collect(Collectors.groupingBy(Event::kind));
        for (Event event : source.events) {
            terms.budget().check();
            compare(event, byKind.getOrDefault(event.kind(), List.of()));
        }
        partners.meetInFunctionalCalls();
        requireAtomic();
    }

    List<Obligation> obligations() {
        return obligations;
    }

    Map<String, String> partners() {
        return partners.better();
    }

    private void add(Obligation obligation) {
        if (!obligation.broken().isZero()) {
            obligations.add(obligation);
        }
    }

    /** For what would be allowed if uninitialised memory were poison. */
    private void addUnlessBlank(Obligation obligation) {
        Term blank = source.reads(Reading.SOME_BLANK);
        add(obligation.with(obligation.broken().and(blank.not())));
        add(new Obligation(
                obligation.broken().and(blank),
                obligation.reason() + ", if the source " + Reading.SOME_BLANK.description(),
                false));
    }

    private void compare(Event event, List<Event> alike) {
        IdentityHashMap<Event, Term> meetings = new IdentityHashMap<>();
        List<Event> met = new ArrayList<>();
        for (Event other : alike) {
            Term meets = other.before().position().eq(event.before().position());
            if (!meets.isZero() && !callsAnother(event, other)) {
                meetings.put(other, meets.and(other.before().path()));
                met.add(other);
            }
        }
        Term missed = event.before()
                .path()
                .and(terms.any(met.stream().map(meetings::get).toList()).not());
        for (State cut : target.beyond) {
            missed = missed.and(cut.path()
                    .and(cut.position().ule(event.before().position()))
                    .not());
        }
        String reason = event.kind().equals(Event.RETURN)
                ? "target does not return where the source does"
                : "side effects differ";
        add(new Obligation(
                missed,
                reason,
                true,
                display -> display.event(event),
                display -> display.eventInPlaceOf(target, event)));
        for (Event other : met) {
            Term both = event.before().path().and(Objects.requireNonNull(meetings.get(other)));
            if (!both.isZero()) {
                compareOperands(event, other, both);
                compareMemory(event, other, both);
            }
        }
    }

    private static boolean callsAnother(Event event, Event other) {
        return event.kind().startsWith(Event.CALL + "@")
                && event.operands()
                        .getFirst()
                        .object()
                        .eq(other.operands().getFirst().object())
                        .isZero();
    }

    private void compareOperands(Event event, Event other, Term both) {
        boolean returns = event.kind().equals(Event.RETURN);
        for (int i = 0; i < event.operands().size(); i++) {
            Lane mine = event.operands().get(i);
            Lane theirs = other.operands().get(i);
            if (i == 0 && event.kind().startsWith(Event.CALL + "@")) {
                theirs = theirs.withOrigin(mine.origin(), mine.via());
            } else if (!returns && mine.origin() != null && mine.width() > Byte.SIZE) {
                theirs = theirs.withBits(theirs.bits().add(shift(mine.object(), mine.width(), new HashMap<>())));
            }
            if (!returns) {
                source.doubtIfCopy(both, mine, theirs);
            }
            String poison = returns ? "target is more poisonous" : "an operand of a side effect is more poisonous";
            String value = returns ? "value mismatch" : "an operand of a side effect differs";
            compareLanes(
                    mine,
                    theirs,
                    both,
                    poison,
                    value,
                    display -> display.event(event),
                    display -> display.event(other));
        }
    }

    /** How far the source's allocation lies from its partner. It does not matter to a callee that keeps no address. */
    private Term shift(Term object, int width, Map<Term, Term> done) {
        Term shift = done.get(object);
        if (shift == null) {
            Local own = source.heap.local(object);
            Local other = target.heap.local(object);
            if (object.op() == Op.ITE) {
                shift = object.arg(0).ite(shift(object.arg(1), width, done), shift(object.arg(2), width, done));
            } else {
                boolean hidden = own != null
                        && other != null
                        && !source.heap.isShown(own)
                        && own.base().width() == width;
                shift = hidden
                        ? Objects.requireNonNull(own)
                                .base()
                                .sub(Objects.requireNonNull(other).base())
                        : terms.constant(width, 0);
            }
            done.put(object, shift);
        }
        return shift;
    }

    private void compareLanes(
            Lane mine,
            Lane theirs,
            Term when,
            String poison,
            String value,
            Function<Display, String> before,
            Function<Display, String> after) {
        if (mine.origin() != null) {
            partners.meet(mine.object(), theirs.object());
        }
        if (mine.equals(theirs) && !mine.bits().hasSourceChoice()) {
            return;
        }
        Term defined = when.and(mine.poison().not());
        addUnlessBlank(new Obligation(defined.and(theirs.poison()), poison, true, before, after));
        Term sound = defined.and(theirs.poison().not());
        Term differs = PlainUndef.covers(mine.bits(), theirs.bits()).not();
        Term foreign = terms.bool(false);
        Term vague = terms.bool(false);
        if (mine.origin() != null && !mine.object().equals(theirs.object())) {
            Term free = mine.object()
                    .eq(Origin.NONE)
                    .or(mine.object().eq(Origin.NUMBER))
                    .or(terms.bool(mine.width() == Byte.SIZE)
                            .and(mine.object().extract(3, Origin.BITS - 3).eq(Origin.PARTIAL >> 3)))
                    .or(theirs.object().eq(Origin.NUMBER))
                    .or(theirs.object().eq(Origin.WILD));
            Term other = free.or(mine.width() > Byte.SIZE ? mine.bits().eq(0) : free)
                    .not()
                    .and(mine.object().ne(theirs.object()));
            // A callee that keeps nothing cannot tell a private copy from its original.
            Term copied = Origin.isLocal(mine.object())
                    .and(other)
                    .and(theirs.object().eq(Origin.NONE).not())
                    .and(partners.areSwapped(mine.object(), theirs.object()).not());
            vague = mine.object().eq(Origin.WILD).and(other).and(differs.not()).or(copied);
            foreign = other;
            // What a callee then writes to the two objects is unrelated, so nothing after this can be trusted.
            source.doubtWhere(
                    sound.and(copied).and(Origin.isLocal(theirs.object())),
                    "one allocation of the target may stand for two of the source");
        }
        add(new Obligation(sound.and(vague.not()).and(differs), value, true, before, after));
        add(new Obligation(sound.and(vague.not()).and(foreign), "a pointer is to another object", true, before, after));
        add(new Obligation(
                sound.and(vague), "a pointer is to another object, which may not matter", false, before, after));
    }

    /** Bytes that neither side wrote are the same, because all earlier events were. */
    private void compareMemory(Event event, Event other, Term both) {
        Map<Place, Term> places = new LinkedHashMap<>();
        for (List<Extent> writes : List.of(event.writes(), other.writes())) {
            for (Extent write : writes) {
                for (Place place : write.places(source.world)) {
                    places.merge(
                            place,
                            place.align() == 1 || place.offset().isConstant() ? terms.bool(true) : write.path(),
                            Term::or);
                }
            }
        }
        places.forEach((place, written) -> {
            Term seen = event.view()
                    .apply(place)
                    .and(source.heap.isConstant(place.object()).not());
            if (!seen.isZero()
                    && (place.object().isConstant()
                            ? target.heap.local(place.object()) != null || source.heap.local(place.object()) == null
                            : true)) {
                Term inside = place.wideOffset().ult(source.heap.size(place.object()));
                Lane mine = event.before().memory().read(place);
                Lane theirs = other.before().memory().read(place);
                Term when = both.and(written)
                        .and(seen)
                        .and(inside)
                        .and(event.before().isAlive(place.object()));
                compareLanes(
                        mine,
                        theirs,
                        when,
                        "memory is more poisonous",
                        "memory differs",
                        display -> display.byteAt(source, place, mine),
                        display -> display.byteAt(target, place, theirs));
            }
        });
        Set<Term> objects = new LinkedHashSet<>(source.frees);
        objects.addAll(target.frees);
        source.heap.locals().stream()
                .filter(local -> target.heap.local(local.object()) != null)
                .forEach(local -> objects.add(local.object()));
        for (Term object : objects) {
            Term seen =
                    event.kind().equals(Event.RETURN) ? Origin.isLocal(object).not() : terms.bool(false);
            seen = seen.or(event.view().apply(new Place(object, source.size(0))));
            Term alive = event.before().isAlive(object);
            Term lives = alive.ite(
                    other.before().isAlive(object).not(),
                    Origin.isLocal(object).not().and(other.before().isAlive(object)));
            Term shrinks = alive.and(target.heap.size(object).ult(source.heap.size(object)));
            add(new Obligation(both.and(seen).and(lives), "an object is alive on one side only", true));
            add(new Obligation(both.and(seen).and(shrinks), "an allocation is smaller in the target", true));
        }
    }

    /** Where the source's accesses are atomic, a plain one could race. */
    private void requireAtomic() {
        for (Access access : source.unordered.isEmpty() ? List.<Access>of() : target.accesses) {
            Extent extent = access.extent();
            if (extent != null && !target.unordered.contains(access)) {
                List<Term> atomic = new ArrayList<>();
                List<Term> plain = new ArrayList<>();
                for (Access own : source.accesses) {
                    boolean isAtomic = source.unordered.contains(own);
                    (isAtomic ? atomic : plain)
                            .add(
                                    own.extent() == null
                                            ? terms.bool(false)
                                            : own.path().and(own.covers().apply(extent.start())));
                }
                Term weakened = access.path()
                        .and(terms.any(atomic))
                        .and(terms.any(plain).not())
                        .and(Origin.isLocal(extent.start().object()).not());
                add(new Obligation(weakened, "an atomic access is no longer atomic", false));
            }
        }
    }
}
