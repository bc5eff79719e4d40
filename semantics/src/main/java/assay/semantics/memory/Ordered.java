package assay.semantics.memory;

import assay.ir.llvm.Flag;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Access;
import assay.semantics.state.Extent;
import assay.semantics.state.Global;
import assay.semantics.state.Place;
import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Volatile and atomic accesses. Each is an event that the target must repeat. That is exact for volatile ones. LLVM may
 * do more to atomic ones, so no difference that involves one is a counterexample.
 */
public final class Ordered {
    private Ordered() {}

    public static List<Lane> load(Run run, Operation.Load load, Lane pointer) {
        int space = Pointers.space(load.pointer().type());
        long align = run.layout.alignment(load.type(), load.align());
        boolean isVolatile = load.flags().contains(Flag.VOLATILE);
        if (run.undefs.isConcrete() || (!isVolatile && isPlain(run, load.atomicity(), pointer))) {
            List<Lane> value = Accesses.load(run, load.type(), pointer, space, align);
            noteAtomicity(run, load.atomicity());

            return value;
        }
        Place start = locate(run, pointer, space, load.type(), align, isVolatile, Effects.READ);
        if (isVolatile) {
            run.volatileObjects.add(start.object());
        }
        Term key = observe(run, "load", load.atomicity(), isVolatile, start, load.type(), List.of());
        List<Lane> bytes = Lanes.generate((int) run.layout.storeSize(load.type()), offset -> anyByte(run, key, offset));
        // A plain load that follows may be given what this one saw.
        run.state = run.state.withMemory(run.state.memory().write(start, bytes));
        return Bytes.decode(run, load.type(), offset -> bytes.get((int) offset));
    }

    public static void store(Run run, Operation.Store store, List<Lane> value, Lane pointer) {
        Type type = store.value().type();
        int space = Pointers.space(store.pointer().type());
        long align = run.layout.alignment(type, store.align());
        boolean isVolatile = store.flags().contains(Flag.VOLATILE);
        Captures.doubtIndeterminate(run, type, value, false);
        if (run.undefs.isConcrete() || (!isVolatile && isPlain(run, store.atomicity(), pointer))) {
            Accesses.store(run, type, value, pointer, space, align);
            noteAtomicity(run, store.atomicity());
            return;
        }
        Place start = locate(run, pointer, space, type, align, isVolatile, Effects.WRITE);
        List<Lane> bytes = Bytes.of(run, type, value);
        observe(run, "store", store.atomicity(), isVolatile, start, type, bytes);
        Accesses.write(run, start, bytes);
    }

    public static void fence(Run run, Operation.Atomicity atomicity) {
        observe(
                run,
                "fence",
                atomicity,
                false,
                new Place(Origin.of(run.terms, Origin.NONE), run.size(0)),
                Type.I8,
                List.of());
    }

    /**
     * An atomic read and write.
     *
     * @param update gives the new value for the old one
     * @return the old value
     */
    public static List<Lane> update(
            Run run,
            String kind,
            Operation.Atomicity atomicity,
            Set<Flag> flags,
            Type type,
            Lane pointer,
            int space,
            long written,
            List<Lane> operands,
            UnaryOperator<List<Lane>> update) {
        long align = written != 0 ? written : Long.highestOneBit(run.layout.storeSize(type));
        boolean isVolatile = flags.contains(Flag.VOLATILE);
        List<Lane> old = Accesses.load(run, type, pointer, space, align);
        Place start = locate(run, pointer, space, type, align, false, Effects.WRITE);
        if (!run.undefs.isConcrete() && (isVolatile || !isPlain(run, atomicity, pointer))) {
            Term key = observe(run, kind, atomicity, isVolatile, start, type, operands);
            old = Bytes.decode(run, type, offset -> anyByte(run, key, offset));
        }
        Accesses.write(run, start, Bytes.of(run, type, update.apply(run.undefs.refresh(old))));
        return old;
    }

    /** No other thread can see an allocation whose address never left the function. */
    private static boolean isPlain(Run run, Operation.@Nullable Atomicity atomicity, Lane pointer) {
        if (atomicity == null || atomicity.ordering().equals("unordered")) {
            return true;
        }
        Global global = run.world.outside.global(pointer.object());
        Marks visible = Escapes.visibleOrExposed(run, Marks.NONE);
        return (global != null && !global.writable())
                || Escapes.reaches(run, visible, pointer.object()).isZero();
    }

    /** An unordered access may race, where a plain one gives undef. Races are not modelled. */
    private static void noteAtomicity(Run run, Operation.@Nullable Atomicity atomicity) {
        if (atomicity != null && !run.state.path().isZero()) {
            run.unordered.add(run.accesses.getLast());
        }
    }

    /** A volatile access may be to memory that is no object, such as a device's. */
    private static Place locate(Run run, Lane pointer, int space, Type type, long align, boolean isVolatile, int kind) {
        Term size = run.size(run.layout.storeSize(type));
        if (!isVolatile) {
            return Accesses.check(run, pointer, space, size, align, kind).start();
        }
        Lane defined = Pointers.resolve(run, run.defined(pointer, "the address of a volatile access"), space);
        run.undefinedIf(Pointers.isMisaligned(defined, align), "a volatile access is not aligned to " + align);
        run.undefinedIf(Permissions.forbids(run, defined, kind), "a volatile access that an attribute rules out");
        run.doubtIf(
                Accesses.isInvalid(run, defined, space, size)
                        .or(run.heap.writable(defined.object()).not()),
                "a volatile access is to no object");
        Extent extent = new Extent(run.state.path(), Pointers.place(run, defined, space, align), size);
        run.accesses.add(new Access(
                extent.path(),
                kind == Effects.WRITE,
                defined.via(),
                true,
                extent::covers,
                extent,
                List.of(),
                Map.of()));
        return extent.start();
    }

    private static Term observe(
            Run run,
            String what,
            Operation.@Nullable Atomicity atomicity,
            boolean isVolatile,
            Place start,
            Type type,
            List<Lane> values) {
        Term size = run.size(run.layout.storeSize(type));
        String ordering = atomicity == null ? "" : atomicity.ordering();
        String kind = (isVolatile ? "volatile " : "") + what + " of " + size.value() + " bytes " + ordering
                + (atomicity == null || atomicity.scope() == null ? "" : " " + atomicity.scope());
        // Passes split and merge allocas, so where in one an access lands is not observed.
        Term isLocal = Origin.isLocal(start.object());
        List<Lane> operands = new ArrayList<>(values);
        operands.add(Lane.of(isLocal.ite(start.object().constant(Origin.LOCAL), start.object())));
        operands.add(Lane.of(isLocal.ite(run.size(0), start.wideOffset())));
        boolean synchronizes = !ordering.isEmpty() && !ordering.equals("unordered") && !ordering.equals("monotonic");
        if (atomicity != null) {
            run.doubtIf(run.yes(), "atomic operations are only compared one to one");
        }
        for (Promise promise : run.promises) {
            boolean broken = synchronizes && atomicity != null && atomicity.scope() == null && promise.has("nosync");
            run.undefinedIf(run.terms.bool(broken), "synchronising in a nosync function");
        }
        Marks visible = Escapes.visibleOrExposed(run, Marks.NONE);
        Function<Place, Term> shared = place -> Escapes.reaches(run, visible, place.object());
        boolean releases = synchronizes && !ordering.equals("acquire") && !what.equals("load");
        boolean reads = !what.equals("store") && !what.equals("fence");
        Term key = Effect.observe(
                run,
                kind.strip(),
                operands,
                place -> releases
                        ? shared.apply(place)
                        : reads ? place.isWithin(start, size).and(isLocal.not()) : run.no());
        if (synchronizes && !ordering.equals("release") && !what.equals("store") && !run.undefs.isConcrete()) {
            Effect.clobber(
                    run,
                    place -> shared.apply(place)
                            .and(run.heap.writable(place.object()))
                            .and(run.world.unknown(
                                    "written by a thread", 1, Shape.NUMBER, key, place.object(), place.wideOffset())),
                    visible,
                    key);
        }
        return key;
    }

    private static Lane anyByte(Run run, Term key, long offset) {
        Term[] keys = {key, run.size(offset)};
        Lane lane = Lane.of(
                run.world.unknown("byte observed", Byte.SIZE, Shape.NUMBER, keys),
                run.world.unknown("poison observed", 1, Shape.RARE, keys));
        return Escapes.anyOrigin(run, lane, Escapes.visible(run, Marks.NONE), run.promises, "pointer observed", keys);
    }
}
