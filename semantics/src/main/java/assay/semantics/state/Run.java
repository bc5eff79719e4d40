package assay.semantics.state;

import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Type;
import assay.semantics.model.Lane;
import assay.semantics.model.Layout;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One program being stepped, and the record of all that it does on any path. */
public final class Run {
    public final World world;
    public final Terms terms;
    public final Side side;
    public final IrModule module;
    public final Layout layout;
    public final Undefs undefs;
    public final Heap heap;
    public final Memory initialMemory;

    /** Where the behaviour is undefined. */
    public final List<Hazard> undefined = new ArrayList<>();
    /** Where the model is rough, so that no counterexample can be trusted. */
    public final List<Hazard> doubts = new ArrayList<>();

    /** The objects that volatile loads have read so far. */
    public final List<Term> volatileObjects = new ArrayList<>();

    /** Where the behaviour may be undefined, by a rule that is not modelled exactly. No proof holds there. */
    public final List<Hazard> suspicions = new ArrayList<>();
    /** The paths on which memory is read in a way whose meaning LLVM has not settled. */
    public final Map<Reading, List<Term>> readings = new EnumMap<>(Reading.class);

    public final List<Claim> claims = new ArrayList<>();
    /** The paths that were cut off at the bound. */
    public final List<State> beyond = new ArrayList<>();

    /** What was treated as unknown code, although LLVM knows it. Only a proof can be trusted then. */
    public final List<String> unmodelled = new ArrayList<>();

    public final List<Event> events = new ArrayList<>();
    public final List<Access> accesses = new ArrayList<>();
    public final List<Extent> writes = new ArrayList<>();
    /** The objects that the program itself may free. */
    public final List<Term> frees = new ArrayList<>();
    /** The accesses that are atomic, but no events. */
    public final List<Access> unordered = new ArrayList<>();
    /** The states in which a call never comes back. */
    public final List<Arrival> halts = new ArrayList<>();
    /** The calls in progress, the outermost first. */
    public final List<Promise> promises = new ArrayList<>();

    /** For a format and a term, the term where it is no NaN, and whether it is one. */
    public final Map<List<Object>, List<Term>> reals = new HashMap<>();

    /** For the bytes of a scalar that was stored, the scalar. */
    public final Map<List<Term>, Term> wholes = new HashMap<>();

    public final List<Step> steps = new ArrayList<>();

    /** The states in which an exception leaves the current instruction, each with the exception. */
    public List<Arrival> thrown = new ArrayList<>();

    public State state;
    public @Nullable Instruction instruction;
    /** The metadata of the calls in progress, which holds for each access inside them. */
    public List<Metadata.Attachment> inherited = List.of();
    /** How often each alias scope has been declared anew. */
    public Map<Metadata, Integer> scopeEpochs = Map.of();

    public long fuel;
    /** Tags share sets of marks with objects, and lie between those outside and the allocations. */
    private int tags = 2 * Origin.NUMBER;

    /** An instruction that ran. */
    public record Step(Instruction instruction, Term path, List<Lane> value) {}

    /**
     * Starts with memory as the caller left it.
     *
     * @param concrete whether to take the first option at each choice, as an interpreter does
     */
    public Run(World world, Side side, boolean concrete) {
        this.world = world;
        this.terms = world.terms;
        this.side = side;
        this.module = world.program(side).module();
        this.layout = new Layout(module, world::vscale);
        this.undefs = new Undefs(terms, side, concrete);
        this.heap = new Heap(world, side, undefs);
        this.fuel = world.strategy.fuel();
        this.initialMemory = Memory.of(heap::initial);
        this.state = new State(
                terms.bool(true),
                initialMemory,
                Memory.of(place -> Lane.of(heap.startsAlive(place.object()))),
                terms.constant(State.POSITION_BITS, 0),
                Marks.NONE);
    }

    public Term no() {
        return terms.bool(false);
    }

    public Term yes() {
        return terms.bool(true);
    }

    public Term size(long bytes) {
        return terms.constant(Place.BITS, bytes);
    }

    public int nextTag() {
        return tags++;
    }

    public void undefinedIf(Term condition, String reason) {
        note(undefined, condition, reason);
        if (condition.isOnes()) {
            state = state.when(no());
        }
    }

    public void undefinedWhere(Term condition, String reason) {
        noteWhere(undefined, condition, reason);
    }

    public void doubtIf(Term condition, String reason) {
        note(doubts, condition, reason);
    }

    /** Like {@link #doubtIf}, for a condition that holds its own path and belongs to no instruction. */
    public void doubtWhere(Term condition, String reason) {
        noteWhere(doubts, condition, reason);
    }

    /** A callee that is given an original in the place of its copy would do the same, which is not modelled. */
    public void doubtIfCopy(Term when, Lane source, Lane target) {
        if (source.origin() != null && target.origin() != null && source.width() > Byte.SIZE) {
            Term replaced = Origin.isLocal(source.object());
            if (!replaced.isZero()) {
                replaced = replaced.and(Origin.isLocal(target.object())
                        .not()
                        .or(
                                world.program(Side.SOURCE).copiesMemory()
                                        ? source.bits().ne(target.bits())
                                        : no()));
            }
            doubtWhere(
                    when.and(replaced).and(target.object().eq(Origin.NONE).not()),
                    "a callee may be given an original in the place of its copy");
        }
    }

    /** Notes a doubt where the source's lane is poison, or rests on undef. */
    public void doubtIfIndeterminate(Lane lane, String reason) {
        if (side == Side.SOURCE) {
            doubtIf(lane.poison().or(terms.bool(lane.has(side.undef()))), reason);
        }
    }

    public void suspectIf(Term condition, String reason) {
        note(suspected(), condition, reason);
    }

    public void suspectWhere(Term condition, String reason) {
        noteWhere(suspected(), condition, reason);
    }

    /** Nothing is held against the source: it is only ever asked to do what the target does. */
    private List<Hazard> suspected() {
        return side == Side.TARGET ? suspicions : doubts;
    }

    private void noteWhere(List<Hazard> hazards, Term condition, String reason) {
        if (!condition.isZero()) {
            hazards.add(new Hazard(condition, reason, null, steps.size()));
        }
    }

    public void reads(Reading reading, Term condition) {
        if (!condition.isZero()) {
            readings.computeIfAbsent(reading, _ -> new ArrayList<>())
                    .add(state.path().and(condition));
        }
    }

    public Term reads(Reading reading) {
        return terms.any(readings.getOrDefault(reading, List.of()));
    }

    private void note(List<Hazard> hazards, Term condition, String reason) {
        Term here = condition.isZero() ? condition : state.path().and(condition);
        if (!here.isZero()) {
            hazards.add(new Hazard(here, reason, instruction, steps.size()));
        }
    }

    /** The one value of a lane that must be neither poison nor undef. */
    public Lane defined(Lane lane, String use) {
        if (lane.poison().isZero() && !lane.has(side.undef())) {
            return lane;
        }
        Lane settled = undefs.settle(lane);
        undefinedIf(lane.poison(), use + " is poison");
        undefinedIf(undefs.varies(lane.bits(), settled.bits()), use + " is undef");
        if (lane.origin() != null && lane.object().has(side.undef())) {
            undefinedIf(undefs.varies(lane.object(), settled.object()), use + " is undef");
        }
        return settled.withPoison(no());
    }

    /** Runs one of two things, as a condition says, and then joins the paths again. */
    public List<Lane> branch(Term condition, Supplier<List<Lane>> yes, Supplier<List<Lane>> no) {
        if (condition.isConstant()) {
            return condition.isZero() ? no.get() : yes.get();
        }
        State start = state;
        List<Arrival> ends = new ArrayList<>();
        for (boolean taken : new boolean[] {true, false}) {
            state = start.when(taken ? condition : condition.not());
            List<Lane> value = taken ? yes.get() : no.get();
            if (!state.path().isZero() || (!taken && ends.isEmpty())) {
                ends.add(new Arrival(state, value));
            }
        }
        Arrival merged = Arrival.merge(ends);
        state = merged.state();
        return merged.value();
    }

    /** A value of this type that is poison in every lane. */
    public List<Lane> poison(Type type) {
        List<Lane> lanes = new ArrayList<>();
        for (Type scalar : layout.lanes(type)) {
            Lane lane = Lane.poison(terms, layout.width(scalar));
            lanes.add(
                    scalar instanceof Type.Pointer ? lane.withOrigin(Origin.of(terms, Origin.NONE), Marks.NONE) : lane);
        }
        return lanes;
    }

    public Event event(String kind, Term key, List<Lane> operands, Function<Place, Term> view) {
        return new Event(side, kind, key, state, operands, view, Prefix.of(writes), instruction);
    }

    /** The elements that a growing list has now. */
    private static final class Prefix<T> extends java.util.AbstractList<T> {
        private final List<T> list;
        private final int size;

        private Prefix(List<T> list) {
            this.list = list;
            this.size = list.size();
        }

        static <T> List<T> of(List<T> list) {
            return new Prefix<>(list);
        }

        @Override
        public T get(int index) {
            return list.get(index);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
