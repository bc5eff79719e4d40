package assay.semantics.state;

import assay.semantics.model.Lane;
import assay.semantics.model.Origin;
import assay.semantics.model.Unsupported;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The objects that exist before the function starts. Pointers from outside may name any of them, a global too. */
public final class Outside {
    /** A cast keeps so many low bits of an address, and with them its alignment. */
    private static final int KEPT_BITS = 8;

    /** The bytes of the constant globals that either side names. A pointer from outside can reach those of the other. */
    final Map<Term, Function<Term, Lane>> constants = new LinkedHashMap<>();

    private final World world;
    private final Map<String, Global> byName = new HashMap<>();
    private final List<Global> globals = new ArrayList<>();

    Outside(World world) {
        this.world = world;
    }

    public Global global(String name, IntFunction<Global> describe) {
        Global global = byName.get(name);
        if (global == null) {
            if (globals.size() + 1 == Origin.GLOBALS) {
                throw new Unsupported("more than " + globals.size() + " globals");
            }
            global = describe.apply(globals.size() + 1);
            globals.add(global);
            byName.put(name, global);
        }
        return global;
    }

    public List<Global> globals() {
        return globals;
    }

    public @Nullable Global global(Term object) {
        int id = object.isConstant() ? object.value().intValue() : 0;
        return id >= 1 && id <= globals.size() ? globals.get(id - 1) : null;
    }

    /** The number of any object outside. */
    public Term anyObject(String name, Term... arguments) {
        return world.unknown(name, Origin.OUTSIDE_BITS, Likely.OBJECT, arguments)
                .resize(Origin.BITS, false);
    }

    /** A size that is valid in space 0. */
    public Term anySize(String name, Term object) {
        return world.unknown(name, Math.max(1, world.spaces.indexBits(0) - 1), Likely.SIZE, object);
    }

    public Term size(Term object) {
        Global global = global(object);
        if (global != null || object.isZero()) {
            return global == null ? world.terms.constant(Place.BITS, 0) : global.size();
        }
        Term size = anySize("size", object);
        world.facts.about("size", app -> agrees(app, this::size, true).and(fitsItsSpaces(app)));
        return size.resize(Place.BITS, false);
    }

    private Term fitsItsSpaces(Term size) {
        Term fits = world.terms.bool(true);
        for (int space : List.copyOf(world.spaces.used())) {
            int bits = world.spaces.indexBits(space) - 1;
            if (bits < size.width()) {
                Term small = size.extract(bits, size.width() - bits).eq(0);
                fits = fits.and(world.spaces.reaches(space, home(size.arg(0))).implies(small));
            }
        }
        return fits;
    }

    public Term writable(Term object) {
        return flag("writable", object, this::writable, Global::writable);
    }

    /** Whether it is allocated when the function starts. */
    public Term alive(Term object) {
        return flag("alive", object, this::alive, global -> true);
    }

    public Term onHeap(Term object) {
        return flag("on the heap", object, this::onHeap, global -> false);
    }

    public Term home(Term object) {
        Global global = global(object);
        if (global != null) {
            return world.spaces.homeIn(global.space(), global.id(), false);
        }
        Term home = world.spaces.home(object);
        world.facts.about("home", app -> agrees(app, this::home, false));
        return home;
    }

    public Term base(int space, Term object) {
        int shared = world.spaces.addresses(space);
        int bits = world.spaces.pointerBits(shared);
        if (shared == 0 && object.isZero()) {
            return world.terms.constant(bits, 0);
        }
        Term base = shared == 0 ? located(0, bits, 0, object) : translated(shared, object, base(0, object));
        Global global = global(object);
        int aligned = global == null ? 0 : Math.min(bits - 1, Long.numberOfTrailingZeros(global.align()));
        return aligned == 0 ? base : base.extract(aligned, bits - aligned).concat(world.terms.constant(aligned, 0));
    }

    /** The address in a space of an object whose address in another is given. */
    public Term translated(int space, Term object, Term known) {
        int bits = world.spaces.pointerBits(space);
        int kept = Math.min(KEPT_BITS, Math.min(bits, known.width()) / 4);
        Term high = located(space, bits - kept, kept, object);
        return kept == 0 ? high : high.concat(known.extract(0, kept));
    }

    private Term located(int space, int bits, int below, Term object) {
        Shape.Deliberate shape = (mood, noise, argument) -> Likely.BASE.draw(mood, noise, argument) >>> below;
        String name = "address " + space + "/" + below;
        Term address = world.unknown(name, bits, shape, object);
        world.facts.locates(name, space, below);
        return address;
    }

    private Term flag(String name, Term object, UnaryOperator<Term> itself, Predicate<Global> ofGlobal) {
        Global global = global(object);
        if (global != null || object.isZero()) {
            return world.terms.bool(global != null && ofGlobal.test(global));
        }
        Term flag = world.unknown(name, 1, Shape.USUAL, object);
        world.facts.about(name, app -> agrees(app, itself, true));
        return flag;
    }

    /** Where an unknown object is a known one, so is what was asked about it. */
    private Term agrees(Term application, UnaryOperator<Term> property, boolean ofNone) {
        List<Term> cases = new ArrayList<>();
        for (int id = ofNone ? 0 : 1; id <= globals.size(); id++) {
            Term known = property.apply(Origin.of(world.terms, id));
            cases.add(application
                    .arg(0)
                    .eq(id)
                    .implies(application.resize(known.width(), false).eq(known)));
        }
        return world.terms.all(cases);
    }
}
