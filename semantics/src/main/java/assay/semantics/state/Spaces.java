package assay.semantics.state;

import assay.ir.llvm.DataLayout;
import assay.semantics.model.AddressSpaces;
import assay.semantics.model.Origin;
import assay.semantics.model.Program;
import assay.semantics.model.Unsupported;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The address spaces of one check, as terms. */
public final class Spaces {
    private static final int BITS = 24;
    private static final int GPU_GLOBAL = 1;
    private static final int GPU_STACK = 5;

    private final World world;
    private final AddressSpaces table;
    private final DataLayout data;
    private final boolean nullIsValid;
    private final Set<Integer> used = new TreeSet<>(Set.of(0));
    private boolean cast;

    Spaces(World world, Program source) {
        AddressSpaces given = world.rules.spaces();
        this.world = world;
        this.table =
                given != null ? given : AddressSpaces.forTriple(source.module().triple());
        this.data = DataLayout.of(source.module());
        this.nullIsValid = source.has("null_pointer_is_valid") || source.has("null-pointer-is-valid");
    }

    public int pointerBits(int space) {
        return data.pointerBits(space);
    }

    public int indexBits(int space) {
        if (data.indexBits(space) > Place.BITS) {
            throw new Unsupported("an index of more than " + Place.BITS + " bits");
        }
        used.add(space);
        return data.indexBits(space);
    }

    Set<Integer> used() {
        return used;
    }

    /** Whether an object can lie at address 0. */
    public boolean nullIsValid(int space) {
        return space != 0 || nullIsValid;
    }

    /** What casts turn null into, if the target says. No object lies there. */
    public @Nullable Term nullValue(int space) {
        AddressSpaces.Space described = table.get(space);
        Long value = described == null ? null : described.nullValue();
        return value == null ? null : world.terms.constant(pointerBits(space), value);
    }

    /** The first of the spaces that give each object the same address. */
    public int addresses(int space) {
        AddressSpaces.Space described = table.get(space);
        return described != null && pointerBits(described.addresses()) == pointerBits(space)
                ? described.addresses()
                : space;
    }

    /** The home of something declared in a space. One that only reaches others is no home itself. */
    public Term homeIn(int space, int object, boolean stack) {
        AddressSpaces.Space described = table.get(space);
        if (described == null || described.homes().contains(space)) {
            return world.terms.constant(BITS, space);
        }
        if (isGpu()) {
            return world.terms.constant(BITS, stack ? GPU_STACK : GPU_GLOBAL);
        }
        Term home = home(Origin.of(world.terms, object));
        return reaches(space, home).ite(home, home.constant(described.homes().getFirst()));
    }

    /** The home of an object that is known by no declaration. */
    Term home(Term object) {
        AddressSpaces.Space flat = table.get(0);
        return world.unknown("home", BITS, Likely.oneOf(flat == null ? List.of(0, 1, 1, 3) : flat.homes()), object);
    }

    public Term reaches(int space, Term home) {
        AddressSpaces.Space described = table.get(space);
        if (described == null) {
            return home.eq(space).or(world.unknown("reached from " + space, 1, Shape.USUAL, home));
        }
        return world.terms.any(
                described.homes().stream().map(number -> home.eq(number)).toList());
    }

    /** Whether one of the built-in tables applies. */
    public boolean isGpu() {
        return world.rules.spaces() == null && !table.equals(AddressSpaces.UNKNOWN);
    }

    public void noteCast() {
        cast = true;
    }

    public boolean hasCasts() {
        return cast;
    }
}
