package assay.semantics.exec;

import assay.ir.llvm.Attribute;
import assay.semantics.memory.Bytes;
import assay.semantics.memory.Captures;
import assay.semantics.memory.Escapes;
import assay.semantics.memory.Permissions;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Attributes;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Side;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Extent;
import assay.semantics.state.Local;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What happens when a call returns or unwinds. */
final class Exits {
    private Exits() {}

    /** Gives the value as the caller sees it. */
    static List<Lane> leave(Run run, Promise promise, List<Lane> value, boolean unwinding) {
        if (run.state.path().isZero()) {
            return value;
        }

        Set<Integer> tags = new HashSet<>();
        for (Promise.Pointer parameter : promise.pointers()) {
            tags.add(parameter.tag());
            checkCaptures(run, promise, parameter, value);
            if (!unwinding) {
                initialize(run, promise, parameter);
            }
            if (parameter.has("dead_on_return")
                    || parameter.has("inalloca")
                    || parameter.has("preallocated")
                    || (unwinding && parameter.has("dead_on_unwind"))) {
                discard(run, promise, parameter);
            }
        }
        run.state = run.state.withEscaped(run.state.escaped().only(mark -> !tags.contains(mark)));
        return tags.isEmpty()
                ? value
                : Lanes.map(
                        value, lane -> lane.withOrigin(lane.origin(), lane.via().only(mark -> !tags.contains(mark))));
    }

    private static void checkCaptures(Run run, Promise promise, Promise.Pointer parameter, List<Lane> value) {
        if (Captures.allowed(parameter.attributes(), false) == Captures.ALL || parameter.has("byval")) {
            return;
        }
        Term returned = run.no();
        for (Lane lane :
                (Captures.allowed(parameter.attributes(), true) & Captures.PROVENANCE) != 0 ? List.<Lane>of() : value) {
            returned = returned.or(
                    lane.via().has(parameter.tag(), run.terms).and(lane.poison().not()));
        }
        boolean hidden = (Captures.allowed(parameter.attributes(), true) & Captures.ADDRESS) != Captures.ADDRESS;
        Term address = parameter.value().bits();
        for (Lane lane : hidden && !address.isConstant() ? value : List.<Lane>of()) {
            // A number at a fixed distance from the address gives it away as surely as the pointer does.
            if (lane.origin() == null
                    && lane.width() == address.width()
                    && run.promises.size() == 1
                    && run.undefs.settle(lane).bits().sub(address).isConstant()) {
                returned = returned.or(lane.poison().not());
            }
        }
        Term kept = run.no();
        if ((Captures.allowed(parameter.attributes(), false) & Captures.PROVENANCE) == 0) {
            Marks callers = Marks.NONE;
            for (Local local : run.heap.locals().subList(0, promise.firstLocal())) {
                callers = callers.with(local.id(), run.yes());
            }
            kept = Escapes.visible(run, callers).has(parameter.tag(), run.terms);
        }
        String reason = "a pointer is captured although an attribute rules that out";
        for (boolean result : new boolean[] {true, false}) {
            // Capturing the provenance alone is undefined only once the copy is used.
            if ((Captures.allowed(parameter.attributes(), result) & Captures.ADDRESS) != Captures.ADDRESS) {
                run.undefinedIf(result ? returned : kept, reason);
            } else if (!isGiven(run, parameter)) {
                run.suspectIf(result ? returned : kept, reason);
            }
        }
    }

    /** Whether the source's own parameter promises as much. */
    private static boolean isGiven(Run run, Promise.Pointer parameter) {
        if (run.promises.size() > 1 || run.side == Side.SOURCE) {
            return false;
        }
        List<Attribute> given = run.world
                .program(Side.SOURCE)
                .function()
                .parameters()
                .get(parameter.parameter())
                .attributes();
        return (Captures.allowed(given, false) & ~Captures.allowed(parameter.attributes(), false)) == 0
                && (Captures.allowed(given, true) & ~Captures.allowed(parameter.attributes(), true)) == 0;
    }

    /** What should have been written, and was not, becomes undef. */
    private static void initialize(Run run, Promise promise, Promise.Pointer parameter) {
        int accesses = run.accesses.size();
        for (Extent range : Permissions.initialized(run, parameter)) {
            Function<Place, Term> missed = place -> range.covers(place)
                    .and(Permissions.written(run, promise, accesses, place, parameter)
                            .not());
            if (!range.isSmall()
                    || !run.terms
                            .any(range.places(run.world).stream().map(missed).toList())
                            .isZero()) {
                run.writes.add(range);
                run.state = run.state.withMemory(run.state.memory().overlay(missed, _ -> Bytes.undef(run)));
            }
        }
    }

    private static void discard(Run run, Promise promise, Promise.Pointer parameter) {
        int accesses = run.accesses.size();
        Place start = Pointers.place(run, parameter.value(), parameter.space(), 1);
        Term implied =
                run.size(parameter.has("writable") ? Attributes.size(parameter.attributes(), "dereferenceable") : 0);
        Function<Place, Term> dead = place ->
                Permissions.written(run, promise, accesses, place, parameter).or(place.isWithin(start, implied));
        run.writes.add(new Extent(run.state.path(), start, implied));
        run.state = run.state.withMemory(run.state.memory().overlay(dead, _ -> Lane.poison(run.terms, Byte.SIZE)));
    }

    /** Callers may use the argument in place of the result. */
    static void requireReturned(Run run, List<Lane> argument, List<Lane> value) {
        for (int i = 0; i < value.size(); i++) {
            Lane given = run.undefs.settle(argument.get(i));
            Lane result = run.undefs.settle(value.get(i));
            Term differs = given.poison().or(given.bits().ne(result.bits()));
            run.undefinedIf(result.poison().not().and(differs), "the result is not the argument marked 'returned'");
            // A pass may make any value of it, and most of those break the promise.
            run.doubtIfIndeterminate(
                    value.get(i), "poison or undef is returned in the place of the argument marked 'returned'");
        }
    }
}
