package assay.semantics.memory;

import assay.semantics.model.Attributes;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Side;
import assay.semantics.state.Access;
import assay.semantics.state.Extent;
import assay.semantics.state.Local;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the attributes of the calls in progress let code do to memory. */
public final class Permissions {
    private Permissions() {}

    /** Whether this kind of access through this pointer is undefined. */
    public static Term forbids(Run run, Lane pointer, int kind) {
        Term forbidden = run.no();
        for (int i = 0; i < run.promises.size(); i++) {
            Promise promise = run.promises.get(i);
            forbidden = forbidden.or(lacks(run, promise, pointer, kind == Effects.READ ? Effects.BOTH : kind));
            if (promise.tail() && i > 0) {
                int callers = run.promises.get(i - 1).firstLocal();
                List<Local> frame = run.heap.locals().subList(callers, promise.firstLocal());
                forbidden = forbidden.or(run.heap.is(
                        pointer.object(), local -> local.kind() != Local.Kind.HEAP && frame.contains(local)));
            }
        }
        return forbidden;
    }

    /**
     * The same for an unknown callee. It may read what is only to be written, if that was written first, and then
     * nothing can be said.
     */
    public static Term forbidsCallee(Run run, Lane pointer, int kind) {
        Term forbidden = forbids(run, pointer, kind);
        for (Promise promise : kind == Effects.READ ? run.promises : List.<Promise>of()) {
            boolean own = promise.firstAccess() == run.accesses.size();
            boolean wrote =
                    !own && run.accesses.stream().skip(promise.firstAccess()).anyMatch(Access::write);
            Term lacks = lacks(run, promise, pointer, Effects.READ);
            forbidden = forbidden.or(wrote ? run.no() : lacks);
            run.suspectIf(wrote ? lacks : run.no(), "a callee may read what is only to be written");
        }
        return forbidden;
    }

    /** Whether a caller of the current call has promised not to write through this pointer. */
    public static Term forbidsCallers(Run run, Lane pointer) {
        Term forbidden = run.no();
        for (Promise promise : run.promises.subList(0, run.promises.size() - 1)) {
            for (Promise.Pointer parameter : promise.pointers()) {
                forbidden = forbidden.or(
                        parameter.has("readonly") || parameter.has("readnone")
                                ? pointer.via().has(parameter.tag(), run.terms)
                                : run.no());
            }
        }
        return forbidden;
    }

    /** Whether a promise allows none of these kinds of access through the pointer. */
    public static Term lacks(Run run, Promise promise, Lane pointer, int kinds) {
        Term lacks = run.no();
        Term viaArgument = run.no();
        for (Promise.Pointer parameter : promise.pointers()) {
            Term via = pointer.via().has(parameter.tag(), run.terms);
            viaArgument = viaArgument.or(via);
            lacks = lacks.or((parameter.allowed() & kinds) == 0 ? via : run.no());
        }
        if ((promise.effects().other() & kinds) == 0) {
            List<Local> own = run.heap
                    .locals()
                    .subList(promise.firstLocal(), run.heap.locals().size());
            lacks = lacks.or(
                    viaArgument.or(run.heap.is(pointer.object(), own::contains)).not());
        }
        if (kinds == Effects.WRITE || lacks.isZero()) {
            return lacks;
        }
        Term writable = run.heap.writable(pointer.object());
        if (run.side == Side.SOURCE && !writable.isConstant()) {
            run.doubtIf(lacks.and(writable.not()), "a read is allowed only because the memory happens to be constant");
        }
        return lacks.and(writable);
    }

    /** The places that read as poison through this pointer, because they were promised to be written first. */
    static Function<Place, Term> unwritten(Run run, Lane pointer) {
        List<Function<Place, Term>> cases = new ArrayList<>();
        int accesses = run.accesses.size();
        for (Promise promise : run.promises) {
            Term writeOnly = lacks(run, promise, pointer, Effects.READ);
            if (!writeOnly.isZero()) {
                run.doubtIf(
                        writeOnly.and(run.terms.bool(run.side == Side.SOURCE)),
                        "the source reads what is only to be written, which some releases make undefined");
                cases.add(place -> writeOnly.and(
                        written(run, promise, accesses, place, null).not()));
            }
            for (Promise.Pointer parameter : promise.pointers()) {
                Term via = pointer.via().has(parameter.tag(), run.terms);
                for (Extent range : via.isZero() ? List.<Extent>of() : initialized(run, parameter)) {
                    cases.add(place -> via.and(range.covers(place))
                            .and(written(run, promise, accesses, place, parameter)
                                    .not()));
                }
            }
        }
        return place -> run.terms.any(
                cases.stream().map(unwritten -> unwritten.apply(place)).toList());
    }

    /** Whether one of the first accesses, made since a call began, wrote a place; through one parameter, if given. */
    public static Term written(Run run, Promise promise, int accesses, Place place, Promise.@Nullable Pointer through) {
        List<Term> cases = new ArrayList<>();
        for (Access access : run.accesses.subList(promise.firstAccess(), accesses)) {
            Term via = through == null ? run.yes() : access.via().has(through.tag(), run.terms);
            if (access.write() && !via.isZero()) {
                cases.add(access.path().and(via).and(access.covers().apply(place)));
            }
        }
        return run.terms.any(cases);
    }

    /** The ranges in a parameter's {@code initializes}. */
    public static List<Extent> initialized(Run run, Promise.Pointer parameter) {
        List<Extent> ranges = new ArrayList<>();
        for (String text : Attributes.texts(parameter.attributes(), "initializes")) {
            Place start = Pointers.place(
                    run, Pointers.resolve(run, parameter.value(), parameter.space()), parameter.space(), 1);
            String[] ends = text.replaceAll("[()\\s]", "").split(",");
            for (int i = 0; i + 1 < ends.length; i += 2) {
                long low = Long.parseLong(ends[i]);
                ranges.add(new Extent(run.state.path(), start.plus(low), run.size(Long.parseLong(ends[i + 1]) - low)));
            }
        }
        return ranges;
    }
}
