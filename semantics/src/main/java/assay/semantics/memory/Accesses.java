package assay.semantics.memory;

import assay.ir.llvm.Metadata;
import assay.ir.llvm.Type;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.ops.Integers;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Access;
import assay.semantics.state.Extent;
import assay.semantics.state.Global;
import assay.semantics.state.Memory;
import assay.semantics.state.Place;
import assay.semantics.state.Run;
import assay.semantics.state.State;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads and writes, with all that makes one undefined. */
public final class Accesses {
    private Accesses() {}

    /** A pointer that has been found fit for an access. */
    public record Target(Lane pointer, Extent extent) {
        public Place start() {
            return extent.start();
        }
    }

    public static List<Lane> load(Run run, Type type, Lane pointer, int space, long align) {
        Target target = check(run, pointer, space, run.size(run.layout.storeSize(type)), align, Effects.READ);
        Function<Place, Lane> reader = reader(run, target);
        // Memory keeps an undef as it is, so each load has to choose again.
        List<Lane> value = run.undefs.refresh(
                Bytes.decode(run, type, offset -> reader.apply(target.start().plus(offset))));
        if (space == SpaceCasts.CONSTANT_SPACE) {
            SpaceCasts.fromHost(run, type, value);
        }
        return value;
    }

    /** What a read through this target sees now. */
    public static Function<Place, Lane> reader(Run run, Target target) {
        Term object = target.start().object();
        run.doubtIf(
                run.terms.any(run.volatileObjects.stream().map(object::eq).toList()),
                "a plain read may see memory as it was before a volatile load, or after it");
        Global global = run.world.outside.global(object);
        Memory memory = global != null && !global.writable() ? run.initialMemory : run.state.memory();
        Term dead = isMarked(run, object).and(run.state.isAlive(object).not());
        Function<Place, Term> unwritten = Permissions.unwritten(run, target.pointer);
        return place -> memory.read(place).poisonIf(dead).poisonIf(unwritten.apply(place));
    }

    public static void store(Run run, Type type, List<Lane> value, Lane pointer, int space, long align) {
        write(
                run,
                check(run, pointer, space, run.size(run.layout.storeSize(type)), align, Effects.WRITE)
                        .start(),
                Bytes.of(run, type, value));
    }

    public static void write(Run run, Place start, List<Lane> bytes) {
        for (int i = 0; i < bytes.size(); i++) {
            if (Escapes.matters(bytes.get(i))) {
                run.heap.stashes.add(start.plus(i));
            }
        }
        run.writes.add(new Extent(run.state.path(), start, run.size(bytes.size())));
        run.state = run.state.withMemory(run.state.memory().write(start, bytes));
    }

    /** Writes the byte that a function gives for each distance from the start. */
    public static void fill(Run run, Place start, Term size, Function<Term, Lane> bytes) {
        Extent extent = new Extent(run.state.path(), start, size);
        if (extent.isSmall()) {
            write(
                    run,
                    start,
                    Lanes.generate(
                            size.value().intValue(),
                            i -> bytes.apply(start.offset().constant(i))));
        } else {
            run.writes.add(extent);
            run.state = run.state.withMemory(
                    run.state.memory().overlay(extent::covers, place -> bytes.apply(place.past(start))));
        }
    }

    public static void copy(Run run, Place to, Target from) {
        Function<Place, Lane> reader = reader(run, from);
        for (Place stash : from.extent.isSmall() ? List.<Place>of() : List.copyOf(run.heap.stashes)) {
            if (!from.extent.covers(stash).isZero()) {
                run.heap.stashes.add(to.plus(stash.past(from.start())));
            }
        }
        fill(run, to, from.extent.size(), distance -> reader.apply(from.start().plus(distance)));
    }

    /**
     * Makes an access of some bytes, and records it. None is no access at all.
     *
     * @param kind {@link Effects#READ} or {@link Effects#WRITE}
     */
    public static Target check(Run run, Lane operand, int space, Term size, long align, int kind) {
        boolean write = kind == Effects.WRITE;
        String noun = write ? "a write" : "a read";
        State before = run.state;
        run.state = before.when(size.eq(0).not());
        Lane pointer = Pointers.resolve(run, run.defined(operand, "the address of " + noun), space);
        Place start = Pointers.place(run, pointer, space, align);
        Term object = start.object();
        run.undefinedIf(pointer.via().has(Marks.UNDEF, run.terms), "the address of " + noun + " is undef");
        run.undefinedIf(isOutside(run, start, size, space), noun + " is out of bounds");
        run.undefinedIf(Pointers.isMisaligned(pointer, align), noun + " is not aligned to " + align);
        Term dead = run.state.isAlive(object).not();
        run.undefinedIf(write ? dead : dead.and(isMarked(run, object).not()), noun + " of an object that is not alive");
        if (write) {
            run.undefinedIf(run.heap.writable(object).not(), "a write to constant memory");
        }
        run.undefinedIf(Permissions.forbids(run, pointer, kind), noun + " that an attribute rules out");
        Extent extent = new Extent(before.path(), start, size);
        List<Metadata.Attachment> metadata = new ArrayList<>(run.inherited);
        metadata.addAll(run.instruction == null ? List.of() : run.instruction.metadata());
        run.accesses.add(new Access(
                before.path(), write, pointer.via(), true, extent::covers, extent, metadata, run.scopeEpochs));
        run.state = size.isConstant() && !size.isZero() ? run.state : before;
        return new Target(pointer, extent);
    }

    /** Whether a pointer does not name this many bytes of a living object. */
    public static Term isInvalid(Run run, Lane operand, int space, Term size) {
        Place start = Pointers.place(run, Pointers.resolve(run, operand, space), space, 1);
        Term dead = run.state
                .isAlive(start.object())
                .or(isMarked(run, start.object()))
                .not();
        return size.eq(0).not().and(isOutside(run, start, size, space).or(dead));
    }

    private static Term isOutside(Run run, Place start, Term size, int space) {
        Term whole = run.heap.size(start.object());
        // One form for every bound, so that those of neighbouring accesses visibly imply each other.
        Term end =
                start.offset().add(size.resize(start.offset().width(), false)).resize(Place.BITS, false);
        Term huge = Integers.loses(size, start.offset().width() - 1, false);
        Term outside = whole.ult(start.wideOffset()).or(whole.ult(end)).or(huge);
        return space == 0
                ? outside
                : outside.or(run.world
                        .spaces
                        .reaches(space, run.heap.home(start.object()))
                        .not());
    }

    /** Outside its lifetime, a stack object with markers still reads as poison. */
    private static Term isMarked(Run run, Term object) {
        return run.heap.is(object, local -> run.heap.hasLifetime(local.object()));
    }
}
