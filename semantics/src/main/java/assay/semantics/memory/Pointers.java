package assay.semantics.memory;

import assay.ir.llvm.Flag;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Type;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.ops.Integers;
import assay.semantics.state.Global;
import assay.semantics.state.Likely;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** What a pointer names, and the operations on pointers other than {@code getelementptr}. */
public final class Pointers {
    private Pointers() {}

    public static int space(Type type) {
        return ((Type.Pointer) type.scalar()).addressSpace();
    }

    public static Lane to(Run run, int space, Term object) {
        return new Lane(run.heap.base(space, object), run.no(), object, Marks.NONE);
    }

    public static Lane nullIn(Run run, int space) {
        Term origin = Origin.of(run.terms, run.world.spaces.nullIsValid(space) ? Origin.WILD : Origin.NONE);
        return new Lane(run.terms.constant(run.world.spaces.pointerBits(space), 0), run.no(), origin, Marks.NONE);
    }

    /** A pointer from unknown code into a given object, at an offset that is a function of the arguments. */
    public static Term anywhereIn(Run run, int space, Term object, String name, Term... arguments) {
        Term[] keys = Arrays.copyOf(arguments, arguments.length + 1);
        keys[arguments.length] = object;
        Term base = run.heap.base(space, object);
        return base.add(run.world.unknown(name + " offset", base.width(), Likely.OFFSET, keys));
    }

    /** Moves a pointer. Only the bits of its index change. */
    public static Lane plus(Run run, Lane pointer, int space, Term offset) {
        int bits = run.world.spaces.indexBits(space);
        return withIndex(pointer, pointer.bits().extract(0, bits).add(offset.resize(bits, true)));
    }

    private static Lane withIndex(Lane pointer, Term index) {
        int rest = pointer.width() - index.width();
        return pointer.withBits(
                rest == 0 ? index : pointer.bits().extract(index.width(), rest).concat(index));
    }

    public static Lane mask(Run run, Lane pointer, Lane mask) {
        if (run.world.spaces.hasCasts()) {
            run.doubtIf(
                    mask.bits().or(mask.bits().constant(0xff)).eq(-1).not(),
                    "a cast may keep more bits of an address than its alignment");
        }
        int bits = Math.min(mask.width(), pointer.width());
        Term index = pointer.bits().extract(0, bits).and(mask.bits().extract(0, bits));
        return withIndex(pointer, index).poisonIf(mask.poison());
    }

    /** The place that a pointer names, once it is {@link #resolve}d. */
    public static Place place(Run run, Lane pointer, int space, long align) {
        int bits = run.world.spaces.indexBits(space);
        Term base = run.heap.base(space, pointer.object());
        return new Place(pointer.object(), pointer.bits().sub(base).extract(0, bits), align, 0);
    }

    /** Gives a pointer that was made from a number the object that lies at its address. */
    public static Lane resolve(Run run, Lane pointer, int space) {
        Term wild = pointer.object().eq(Origin.WILD);
        if (wild.isZero()) {
            return pointer;
        }
        Term object = objectAt(run, pointer.bits(), space);
        Marks via = Marks.NONE;
        for (Promise promise : run.promises) {
            for (Promise.Pointer parameter : promise.pointers()) {
                Term exposed = run.heap.exposed.has(parameter.tag(), run.terms);
                Term based = exposed.and(object.eq(parameter.value().object()));
                via = via.with(parameter.tag(), based);
                if (run.side == Side.TARGET && (parameter.allowed() != Effects.BOTH || parameter.has("noalias"))) {
                    run.doubtIf(wild.and(based), "which parameter a pointer made from a number is based on is open");
                }
            }
        }
        return Lane.ite(wild, pointer.withOrigin(object, via), pointer);
    }

    static Term objectAt(Run run, Term address, int space) {
        int shared = run.world.spaces.addresses(space);
        String name = "object at an address in space " + shared;
        Term object = run.world.outside.anyObject(name, address);
        run.world.facts.looksUp(name, shared);
        List<Term> known = new ArrayList<>();
        run.world.outside.globals().forEach(global -> known.add(Origin.of(run.terms, global.id())));
        run.heap.locals().forEach(local -> known.add(local.object()));
        for (Term candidate : known) {
            Term exposed = run.heap.exposed.has(candidate.value().intValue(), run.terms);
            if (run.heap.local(candidate) != null) {
                exposed = exposed.or(run.state.escaped().has(candidate.value().intValue(), run.terms));
            }
            if (!exposed.isZero()) {
                Term distance = address.sub(run.heap.base(space, candidate));
                Term inside = distance.ult(run.heap.size(candidate).resize(distance.width(), false));
                object = exposed.and(inside).ite(candidate, object);
            }
        }
        return object;
    }

    /** Lets pointers that are made from numbers reach this pointer's object. */
    public static void expose(Run run, Lane pointer) {
        Marks marks = Escapes.marks(run, pointer);
        if (run.world.outside.global(pointer.object()) != null) {
            marks = marks.with(pointer.object().value().intValue(), run.yes());
        }
        run.heap.exposed = run.heap.exposed.with(marks, run.state.path());
    }

    /** {@code ptrtoint}, or {@code ptrtoaddr}, which leaves the object as private as it was. */
    public static Lane toNumber(Run run, Lane pointer, int space, int width, boolean exposes) {
        Captures.reveal(run, pointer, exposes ? Captures.ALL : Captures.ADDRESS);
        if (exposes) {
            expose(run, pointer);
        }
        Global global = run.world.outside.global(pointer.object());
        if (global != null && run.module.function(global.name().substring(1)) != null) {
            run.doubtIf(
                    isMisaligned(to(run, space, pointer.object()), 4), "how functions are aligned is up to the target");
        }
        Term address = exposes ? pointer.bits() : pointer.bits().extract(0, run.world.spaces.indexBits(space));
        return Lane.of(address.resize(width, false), pointer.poison());
    }

    public static Lane fromNumber(Run run, Lane number, int space) {
        Term address = number.bits().resize(run.world.spaces.pointerBits(space), false);
        Term origin = address.isZero() ? nullIn(run, space).object() : Origin.of(run.terms, Origin.WILD);
        return new Lane(address, number.poison(), origin, Marks.NONE);
    }

    /** Pointers compare by address alone. */
    public static Lane compare(Run run, IntPredicate predicate, Set<Flag> flags, Lane left, Lane right, int space) {
        boolean ordered = predicate != IntPredicate.EQ && predicate != IntPredicate.NE;
        if (!left.via().equals(right.via())) {
            Captures.suspect(run, left, right.bits().isZero() && !ordered ? Captures.NULLNESS : Captures.ADDRESS);
            Captures.suspect(run, right, left.bits().isZero() && !ordered ? Captures.NULLNESS : Captures.ADDRESS);
        }
        if (run.world.spaces.hasCasts()) {
            Term rough = ordered ? run.yes() : strays(run, left, space).or(strays(run, right, space));
            run.doubtIf(
                    left.object().ne(right.object()).and(rough),
                    "pointers to two objects compare in one address space, and maybe otherwise in another");
        }
        return Integers.compare(predicate, flags, left, right);
    }

    private static Term strays(Run run, Lane pointer, int space) {
        if (pointer.bits().isConstant()) {
            return run.no();
        }
        Term inside = place(run, pointer, space, 1).wideOffset().ult(run.heap.size(pointer.object()));
        return inside.and(run.state.isAlive(pointer.object()))
                .or(pointer.poison())
                .not();
    }

    /** Whether a pointer's address is not a multiple of a power of two. */
    public static Term isMisaligned(Lane pointer, long align) {
        int bits = Math.min(Long.numberOfTrailingZeros(align), pointer.width());
        Term address = pointer.bits();
        Term constant = address.op() == Op.ADD && address.args().getLast().isConstant()
                ? address.args().getLast()
                : address.constant(0);
        // Bit by bit, so that one alignment visibly implies another.
        Term aligned = address.terms().bool(true);
        for (int i = 0; i < bits; i++) {
            aligned = aligned.and(
                    address.sub(constant).extract(i, 1).eq(constant.negate().extract(i, 1)));
        }
        return aligned.not();
    }
}
