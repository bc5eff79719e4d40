package assay.semantics.state;

import assay.semantics.model.Origin;
import assay.semantics.term.Shape;
import java.util.List;

/** Values for sampling that make most pointers valid and most objects disjoint. */
public final class Likely {
    public static final Shape SMALL = (mood, noise, argument) -> (noise & 3) == 0 ? noise >>> 58 : noise >>> 61;

    /** Mostly an object of its own, at times one that others share, null or a global. */
    public static final Shape OBJECT = (mood, noise, argument) -> switch ((int) (mood >>> 8) & 7) {
        case 0, 1 -> (noise & 3) == 0 ? Origin.GLOBALS + 1 : Origin.GLOBALS;
        case 2 -> (noise & 1) == 0 ? noise >>> 62 : Origin.GLOBALS + (noise >>> 56);
        default -> Origin.GLOBALS + (noise >>> 56);
    };

    /** That of a byte in memory. With none, the byte can be read as any type. */
    static final Shape ORIGIN =
            (mood, noise, argument) -> (mood >>> 24 & 7) == 0 ? OBJECT.draw(mood, noise, argument) : Origin.NONE;

    /** An offset into the object given as the argument. */
    public static final Shape OFFSET = (mood, noise, object) -> switch ((int) (mood >>> 12) & 7) {
        case 0 -> noise >>> 60;
        case 1, 2 -> object < Origin.GLOBALS ? 0 : 64 + 4 * (noise >>> 62);
        case 3, 4 -> 0;
        default -> object < Origin.GLOBALS ? 0 : 1024;
    };

    static final Shape SIZE = (mood, noise, object) -> object == 0 ? 0 : (mood >>> 16 & 7) == 0 ? noise >>> 59 : 4096;

    /** Mostly aligned, since a misaligned access hides all else. */
    static final Shape BASE =
            (mood, noise, object) -> object == 0 ? 0 : (object << 16) + ((mood >>> 20 & 7) == 0 ? noise >>> 60 : 0);

    private Likely() {}

    static Shape.Deliberate fixed(long value) {
        return (mood, noise, argument) -> value;
    }

    static Shape oneOf(List<Integer> values) {
        return (mood, noise, argument) -> values.get((int) ((noise >>> 1) % values.size()));
    }
}
