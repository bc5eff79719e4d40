package assay.semantics.state;

import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Some consecutive bytes, on the inputs that satisfy a path. */
public record Extent(Term path, Place start, Term size) {
    /** Up to this size, each byte is looked at by itself. */
    private static final int FEW = 64;

    public boolean isSmall() {
        return size.isConstant() && size.value().compareTo(BigInteger.valueOf(FEW)) <= 0;
    }

    /** Places that stand for all of these bytes: each one, or else a witness, which may lie outside them. */
    public List<Place> places(World world) {
        if (!isSmall()) {
            return List.of(new Place(start.object(), world.witness()));
        }
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < size.value().intValue(); i++) {
            places.add(start.plus(i));
        }
        return places;
    }

    public Term covers(Place place) {
        return place.isWithin(start, size);
    }
}
