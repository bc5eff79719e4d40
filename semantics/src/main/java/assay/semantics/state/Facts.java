package assay.semantics.state;

import assay.semantics.model.Origin;
import assay.semantics.term.Op;
import assay.semantics.term.Symbol;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What holds of every real memory, such as that objects do not overlap. Few proofs need any of it, so a fact joins a
 * formula only once a counterexample has broken it.
 */
public final class Facts {
    private final World world;
    private final Map<Symbol, UnaryOperator<Term>> rules = new HashMap<>();

    private final Map<Symbol, Function<Term, Region>> regions = new HashMap<>();
    private final Map<Symbol, Integer> lookups = new HashMap<>();

    /** An object's place in one space, if it is present. */
    private record Region(int space, Term object, Term base, Term size, Term present) {}

    Facts(World world) {
        this.world = world;
    }

    /** Gives the fact that holds of each application of an unknown. */
    public void about(String unknown, UnaryOperator<Term> rule) {
        rules.put(world.symbol(unknown), rule);
    }

    /** Declares a variable that places an allocation. No two such variables overlap. */
    public void places(Term variable, int space, Term base, Term size, Term path) {
        if (variable.isVariable()) {
            Term object = Origin.of(world.terms, Origin.LOCAL - 1 - regions.size());
            regions.put(variable.symbol(), _ -> new Region(world.spaces.addresses(space), object, base, size, path));
        }
    }

    /** Declares a function from an address to the object outside that lies there. */
    public void looksUp(String unknown, int space) {
        lookups.put(world.symbol(unknown), space);
    }

    /** Declares a function from an object to its address, less the bits {@code below}. */
    void locates(String unknown, int space, int below) {
        regions.put(world.symbol(unknown), app -> region(app, space, below));
        about(unknown, app -> aligned(app, below));
    }

    private Region region(Term application, int space, int below) {
        Term object = application.arg(0);
        if (object.isConstant() && Origin.isLocal(object).isOnes()) {
            Local local = world.locals().get(object.value().intValue() - Origin.LOCAL);
            Term base = below == 0 ? application : application.concat(world.terms.constant(below, 0));
            Term size = local.size().hasSourceChoice() ? local.size().constant(0) : local.size();
            return new Region(space, object, base, size.add(1L << below), world.terms.bool(true));
        }
        Term present = object.eq(0)
                .or(object.extract(Origin.OUTSIDE_BITS, Origin.BITS - Origin.OUTSIDE_BITS)
                        .eq(0)
                        .not())
                .not();
        if (space != 0) {
            present = present.and(world.spaces.reaches(space, world.outside.home(object)));
        }
        return new Region(space, object, world.outside.base(space, object), world.outside.size(object), present);
    }

    private Term aligned(Term application, int below) {
        Term object = application.arg(0);
        List<Term> cases = new ArrayList<>(
                List.of(below > 0 ? world.terms.bool(true) : object.eq(0).implies(application.eq(0))));
        for (Global global : world.outside.globals()) {
            int zeros = Math.min(application.width(), Long.numberOfTrailingZeros(global.align()) - below);
            if (zeros > 0) {
                cases.add(object.eq(global.id())
                        .implies(application.extract(0, zeros).eq(0)));
            }
        }
        return world.terms.all(cases);
    }

    /** The facts about what these terms mention. The facts may mention more. */
    public List<Term> of(List<Term> graph) {
        List<Term> facts = new ArrayList<>();
        List<Region> placed = new ArrayList<>();
        for (Term term : graph) {
            if (term.op() == Op.APPLY) {
                UnaryOperator<Term> rule = rules.get(term.symbol());
                if (rule != null) {
                    facts.add(rule.apply(term));
                }
                Function<Term, Region> region = regions.get(term.symbol());
                if (region != null) {
                    placed.add(region.apply(term));
                }
            }
        }
        for (int i = 0; i < placed.size(); i++) {
            facts.add(fits(placed.get(i)));
            for (int j = 0; j < i; j++) {
                facts.add(apart(placed.get(i), placed.get(j)));
            }
        }
        for (Term term : graph) {
            Integer space = term.op() == Op.APPLY ? lookups.get(term.symbol()) : null;
            if (space != null) {
                placed.stream()
                        .filter(region -> region.space == space)
                        .forEach(region -> facts.add(finds(term, region)));
            }
        }
        facts.removeIf(Term::isOnes);
        return facts;
    }

    private Term fits(Region region) {
        int bits = world.spaces.indexBits(region.space);
        Term size = region.size.resize(bits, false);
        Term fits = region.size
                .ule(size.signedMax().resize(Place.BITS, false))
                .and(size.ule(region.base.extract(0, bits).not()));
        if (region.space == 0) {
            // Even where null is valid, LLVM takes no global or allocation to lie there.
            Term named = region.object
                    .ule(region.object.constant(world.outside.globals().size()))
                    .or(region.object.ult(region.object.constant(Origin.NUMBER)).not());
            Term apart = world.spaces.nullIsValid(0) ? named : world.terms.bool(true);
            fits = fits.and(apart.implies(region.base.extract(0, bits).eq(0).not()));
        }
        return region.present.implies(fits);
    }

    private Term apart(Region one, Region other) {
        if (one.space != other.space) {
            return world.terms.bool(true);
        }
        Term both = exists(one).and(exists(other)).and(one.object.ne(other.object));
        // That they start apart follows, but so stated it needs no arithmetic.
        Term start = one.size.isConstant() && other.size.isConstant() && !one.size.isZero() && !other.size.isZero()
                ? one.base.ne(other.base)
                : world.terms.bool(true);
        return both.implies(
                end(one).ule(other.base).or(end(other).ule(one.base)).and(start));
    }

    private Term finds(Term lookup, Region region) {
        if (region.object.isConstant() && region.object.value().intValue() >= Origin.NUMBER) {
            return world.terms.bool(true);
        }
        Term inside = lookup.arg(0).sub(region.base).ult(region.size.resize(region.base.width(), false));
        return exists(region)
                .and(inside)
                .implies(lookup.resize(Origin.BITS, false).eq(region.object));
    }

    private Term exists(Region region) {
        boolean allocated = region.object.isConstant() && region.object.value().intValue() >= Origin.NUMBER;
        return allocated ? region.present : region.present.and(world.outside.alive(region.object));
    }

    private static Term end(Region region) {
        return region.base.add(region.size.resize(region.base.width(), false));
    }
}
