package assay.semantics.model;

import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.List;

/** Reads the bits of some lanes as lanes of another width, as a store and a load would. */
public final class Packing {
    private Packing() {}

    /** A new lane is poison if any of its bits was, and has the origin of the lane that it starts with. */
    public static List<Lane> regroup(List<Lane> lanes, int width, boolean bigEndian) {
        List<Lane> result = new ArrayList<>();
        Lane open = null;
        for (Lane lane : lanes) {
            for (int done = 0; done < lane.width(); ) {
                int taken = Math.min(lane.width() - done, width - (open == null ? 0 : open.width()));
                Term part = lane.bits().extract(bigEndian ? lane.width() - done - taken : done, taken);
                if (open == null) {
                    open = done == 0 ? lane.withBits(part) : Lane.of(part, lane.poison());
                } else {
                    Term joined = bigEndian ? open.bits().concat(part) : part.concat(open.bits());
                    open = open.withBits(joined).poisonIf(lane.poison());
                }
                if (open.width() == width) {
                    result.add(open);
                    open = null;
                }
                done += taken;
            }
        }
        return result;
    }
}
