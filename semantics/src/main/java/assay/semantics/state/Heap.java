package assay.semantics.state;

import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.term.Op;
import assay.semantics.term.Role;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The objects as one side sees them: those outside, and its own allocations. */
public final class Heap {
    /** How many other addresses an allocation of the source can be tried at. */
    private static final int ALTERNATIVES = 4;

    private final World world;
    private final Terms terms;
    private final Side side;
    private final Undefs undefs;
    private final List<Local> locals = new ArrayList<>();
    private final Map<Term, Local> byObject = new HashMap<>();
    private final Map<String, Integer> names = new HashMap<>();
    private final Map<Term, Function<Term, Lane>> initializers = new HashMap<>();
    private final Map<Term, Markers> markers = new HashMap<>();
    private final Set<Integer> shown = new HashSet<>();
    /** The places that a pointer to an allocation, or one based on a parameter, was stored at. */
    public final Set<Place> stashes = new LinkedHashSet<>();
    /** The allocations and the parameters whose addresses were turned into numbers. */
    public Marks exposed = Marks.NONE;

    private long nextAddress = 1 << 12;

    Heap(World world, Side side, Undefs undefs) {
        this.world = world;
        this.terms = world.terms;
        this.side = side;
        this.undefs = undefs;
    }

    public List<Local> locals() {
        return locals;
    }

    public @Nullable Local local(Term object) {
        return byObject.get(object);
    }

    public Local allocate(String name, Local.Kind kind, int space, Term size, long align, Term path) {
        String key = name + "#" + names.merge(name, 1, Integer::sum);
        Local partner = side == Side.SOURCE ? world.partner(key) : null;
        if (partner != null && (partner.space() != space || byObject.containsKey(partner.object()))) {
            partner = null;
        }
        int id = partner == null ? world.nextLocal() : partner.id();
        int bits = world.spaces.pointerBits(space);
        int zeros = Math.min(bits - 1, Long.numberOfTrailingZeros(align));
        Term address;
        if (undefs.isConcrete()) {
            nextAddress = Math.ceilDiv(nextAddress, align) * align;
            address = terms.constant(bits - zeros, (nextAddress + (1L << (bits - 2))) >>> zeros);
            nextAddress += size.value().longValue() + 1;
        } else {
            List<Term> options = new ArrayList<>();
            for (int i = 0; side == Side.SOURCE && i < ALTERNATIVES && !size.hasSourceChoice(); i++) {
                Term known = path.hasSourceChoice() ? terms.bool(true) : path;
                options.add(address(Role.INPUT, id, i + 1, space, zeros, size, known, List.of()));
            }
            if (partner != null && !options.isEmpty()) {
                Term suits = size.ule(partner.size())
                        .and(partner.base().extract(0, Math.max(1, zeros)).eq(0).or(terms.bool(zeros == 0)));
                // On a path where the partner is never made, its address may be null or taken.
                suits = path.implies(partner.path()).isOnes() ? suits : suits.and(partner.path());
                options.addFirst(suits.ite(partner.base().extract(zeros, bits - zeros), options.getFirst()));
            }
            address = address(side.choice(), id, 0, space, zeros, size, path, options);
        }
        Local local = new Local(id, key, kind, space, size, address, aligned(address, zeros), path);
        locals.add(local);
        byObject.put(local.object(), local);
        world.add(side, local);
        return local;
    }

    private Term address(Role role, int id, int option, int space, int zeros, Term size, Term path, List<Term> hints) {
        int bits = world.spaces.pointerBits(space);
        long likely =
                (1L << Math.min(bits - 2, 46)) + (((id - Origin.LOCAL) * 8L + option + 1) << Math.min(bits / 2, 20));
        Term address = terms.variable("address", bits - zeros, role, Likely.fixed(likely >>> zeros), hints);
        world.facts.places(address, space, aligned(address, zeros), size, path);
        return address;
    }

    private Term aligned(Term address, int zeros) {
        return zeros == 0 ? address : address.concat(terms.constant(zeros, 0));
    }

    public void markLifetime(Local local, Markers its) {
        markers.put(local.object(), its);
    }

    /** Notes that the outside may see the addresses of these allocations, which the source then cannot choose freely. */
    public void show(Marks marks) {
        shown.addAll(marks.conditions().keySet());
    }

    public boolean isShown(Local local) {
        return shown.contains(local.id());
    }

    public boolean hasLifetime(Term object) {
        return markers.getOrDefault(object, Markers.NONE) != Markers.NONE;
    }

    /** Gives a global's byte at each offset. It is read from there for as long as nothing is written over it. */
    public void initialize(Global global, Function<Term, Lane> contents) {
        initializers.put(Origin.of(terms, global.id()), contents);
        world.outside.constants.put(Origin.of(terms, global.id()), contents);
    }

    /** Whether it is a global that either side knows to be constant. */
    public Term isConstant(Term object) {
        return select(
                object, _ -> terms.bool(false), outside -> terms.bool(world.outside.constants.containsKey(outside)));
    }

    public boolean isInitialized(Term object) {
        return initializers.containsKey(object);
    }

    public Term size(Term object) {
        return select(object, Local::size, world.outside::size);
    }

    public Term base(int space, Term object) {
        int shared = world.spaces.addresses(space);
        return select(
                object,
                local -> world.spaces.addresses(local.space()) == shared
                        ? local.base()
                        : world.outside.translated(shared, local.object(), local.base()),
                outside -> world.outside.base(space, outside));
    }

    public Term home(Term object) {
        return select(
                object,
                local -> world.spaces.homeIn(local.space(), local.id(), local.kind() != Local.Kind.HEAP),
                world.outside::home);
    }

    public Term writable(Term object) {
        return select(object, local -> terms.bool(true), world.outside::writable);
    }

    public Term onHeap(Term object) {
        return select(object, local -> terms.bool(local.kind() == Local.Kind.HEAP), world.outside::onHeap);
    }

    /** Whether an object is one of this side's allocations that pass a test. */
    public Term is(Term object, Predicate<Local> test) {
        return select(object, local -> terms.bool(test.test(local)), outside -> terms.bool(false));
    }

    Term startsAlive(Term object) {
        return select(object, local -> terms.bool(markers.get(local.object()) != Markers.START), world.outside::alive);
    }

    Lane initial(Place place) {
        return select(
                place.object(),
                local -> Lane.of(undefs.undef(Byte.SIZE)).withOrigin(Origin.of(terms, Origin.NONE), Marks.NONE),
                object -> initialOutside(object, place.wideOffset()),
                Lane::ite,
                new HashMap<>());
    }

    private Lane initialOutside(Term object, Term offset) {
        Function<Term, Lane> initializer = initializers.get(object);
        if (initializer != null) {
            return initializer.apply(offset);
        }
        Term bits = world.unknown("memory", Byte.SIZE, Shape.NUMBER, object, offset);
        Term poison = world.unknown("poison in memory", 1, Shape.RARE, object, offset);
        Term origin = world.unknown("pointer in memory", Origin.OUTSIDE_BITS, Likely.ORIGIN, object, offset)
                .resize(Origin.BITS, false);
        world.facts.about("memory", app -> matchesConstants(app, Lane::bits));
        world.facts.about("poison in memory", app -> matchesConstants(app, Lane::poison));
        return new Lane(bits, poison, origin, Marks.NONE);
    }

    private Term matchesConstants(Term application, Function<Lane, Term> part) {
        List<Term> cases = new ArrayList<>();
        world.outside.constants.forEach((object, contents) -> {
            Term value = part.apply(contents.apply(application.arg(1)));
            if (!value.has(Role.SOURCE_UNDEF) && !value.has(Role.TARGET_UNDEF)) {
                cases.add(application.arg(0).eq(object).implies(application.eq(value)));
            }
        });
        return terms.all(cases);
    }

    private Term select(Term object, Function<Local, Term> ofLocal, UnaryOperator<Term> ofOutside) {
        return select(object, ofLocal, ofOutside, Term::ite, object.op() == Op.ITE ? new HashMap<>() : Map.of());
    }

    /** Joins two cases. */
    private interface Join<T> {
        T ite(Term condition, T yes, T no);
    }

    private <T> T select(
            Term object, Function<Local, T> ofLocal, Function<Term, T> ofOutside, Join<T> join, Map<Term, T> done) {
        if (object.op() == Op.ITE) {
            T value = done.get(object);
            if (value == null) {
                T yes = select(object.arg(1), ofLocal, ofOutside, join, done);
                value = join.ite(object.arg(0), yes, select(object.arg(2), ofLocal, ofOutside, join, done));
                done.put(object, value);
            }
            return value;
        }
        if (object.isConstant()) {
            Local local = byObject.get(object);
            boolean isObject = object.value().intValue() < Origin.NUMBER;
            return local != null ? ofLocal.apply(local) : ofOutside.apply(isObject ? object : object.constant(0));
        }
        T value = ofOutside.apply(object);
        if (!Origin.isLocal(object).isZero()) {
            for (Local local : locals) {
                value = join.ite(object.eq(local.object()), ofLocal.apply(local), value);
            }
        }
        return value;
    }
}
