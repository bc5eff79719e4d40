package assay.semantics.state;

import assay.semantics.model.Lane;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Memory as the history of what was written. A read walks back through it and skips what cannot be the same byte, so
 * most loads become the stored value itself, and no solver sees an array.
 */
public abstract class Memory {
    private final @Nullable Memory previous;
    private @Nullable Map<Place, Lane> known;

    private Memory(@Nullable Memory previous) {
        this.previous = previous;
    }

    /** Adds the cases in which this layer decides a byte, and says whether they cover all. */
    abstract boolean cover(Place place, List<Case> cases);

    record Case(Term condition, Lane value) {}

    public static Memory of(Function<Place, Lane> contents) {
        return new Layer(null, place -> place.object().terms().bool(true), contents);
    }

    public static Memory ite(Term condition, Memory yes, Memory no) {
        return yes.equals(no) ? yes : of(place -> Lane.ite(condition, yes.read(place), no.read(place)));
    }

    /** This memory, but with other contents at the places that are covered. */
    public Memory overlay(Function<Place, Term> covers, Function<Place, Lane> contents) {
        return new Layer(this, covers, contents);
    }

    public Memory write(Place start, List<Lane> bytes) {
        if (start.object().isConstant() && start.offset().isConstant()) {
            return Table.extend(this, start, bytes);
        }
        return new Write(this, start, bytes);
    }

    public final Lane read(Place place) {
        List<Case> cases = new ArrayList<>();
        Memory layer = this;
        for (int depth = 1; ; depth++) {
            Lane seen = layer.known == null ? null : layer.known.get(place);
            if (seen != null) {
                cases.add(new Case(place.object().terms().bool(true), seen));
            }
            if (seen != null || layer.cover(place, cases)) {
                break;
            }
            layer = Objects.requireNonNull(layer.previous);
            if (depth % 256 == 0) {
                place.object().terms().budget().check();
            }
        }
        Lane value = cases.getLast().value;
        for (int i = cases.size() - 2; i >= 0; i--) {
            value = Lane.ite(cases.get(i).condition, cases.get(i).value, value);
        }
        if (cases.size() > 1 || !(this instanceof Table)) {
            known = known == null ? new HashMap<>() : known;
            known.put(place, value);
        }
        return value;
    }

    private static boolean add(List<Case> cases, Term condition, Lane value) {
        if (!condition.isZero()) {
            cases.add(new Case(condition, value));
        }
        return condition.isOnes();
    }

    private static final class Layer extends Memory {
        private final Function<Place, Term> covers;
        private final Function<Place, Lane> contents;

        Layer(@Nullable Memory previous, Function<Place, Term> covers, Function<Place, Lane> contents) {
            super(previous);
            this.covers = covers;
            this.contents = contents;
        }

        @Override
        boolean cover(Place place, List<Case> cases) {
            Term covered = covers.apply(place);
            return !covered.isZero() && add(cases, covered, contents.apply(place));
        }
    }

    private static final class Write extends Memory {
        private final Place start;
        private final List<Lane> bytes;

        Write(@Nullable Memory previous, Place start, List<Lane> bytes) {
            super(previous);
            this.start = start;
            this.bytes = bytes;
        }

        @Override
        boolean cover(Place place, List<Case> cases) {
            Term same = place.object().eq(start.object());
            if (same.isZero()) {
                return false;
            }
            Term distance = place.past(start);
            if (distance.isConstant()) {
                boolean inside = distance.value().compareTo(BigInteger.valueOf(bytes.size())) < 0;
                return inside && add(cases, same, bytes.get(distance.value().intValue()));
            }
            for (int i = 0; i < bytes.size(); i++) {
                if (place.mayBe(start, i)) {
                    add(cases, same.and(distance.eq(i)), bytes.get(i));
                }
            }
            return false;
        }
    }

    /** A run of writes to fixed places, indexed so that a long loop does not make each read slow. */
    private static final class Table extends Memory {
        private final Entries entries;
        private final int version;

        private record Cell(Term object, long offset) {}

        private record Entry(
                int version,
                Place place,
                Lane value,
                @Nullable Entry older) {}

        private static final class Entries {
            final Map<Cell, Entry> latest = new LinkedHashMap<>();
            int versions;
        }

        private Table(@Nullable Memory previous, Entries entries) {
            super(previous);
            this.entries = entries;
            this.version = ++entries.versions;
        }

        static Memory extend(Memory memory, Place start, List<Lane> bytes) {
            Table table = memory instanceof Table last && last.version == last.entries.versions
                    ? new Table(memory.previous, last.entries)
                    : new Table(memory, new Entries());
            for (int i = 0; i < bytes.size(); i++) {
                Place place = start.plus(i);
                Lane value = bytes.get(i);
                table.entries.latest.compute(cell(place), (_, older) -> new Entry(table.version, place, value, older));
            }
            return table;
        }

        private static Cell cell(Place place) {
            return new Cell(place.object(), place.offset().value().longValue());
        }

        @Override
        boolean cover(Place place, List<Case> cases) {
            if (place.object().isConstant() && place.offset().isConstant()) {
                Entry entry = visible(entries.latest.get(cell(place)));
                return entry != null && add(cases, place.object().terms().bool(true), entry.value);
            }
            for (Entry latest : entries.latest.values()) {
                Entry entry = visible(latest);
                if (entry != null && place.mayBe(entry.place, 0)) {
                    Term same = place.object().eq(entry.place.object());
                    add(
                            cases,
                            same.isZero()
                                    ? same
                                    : same.and(place.past(entry.place).eq(0)),
                            entry.value);
                }
            }
            return false;
        }

        private @Nullable Entry visible(@Nullable Entry latest) {
            Entry entry = latest;
            while (entry != null && entry.version > version) {
                entry = entry.older;
            }
            return entry;
        }
    }
}
