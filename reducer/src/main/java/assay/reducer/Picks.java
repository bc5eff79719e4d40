package assay.reducer;

import assay.ir.edit.Lists;
import java.util.List;

/** Says which of the places that a reduction could edit are to be edited. */
public final class Picks {
    private final int from;
    private final int to;
    private int asked;

    /** The places from {@code from} up to but excluding {@code to}, in the order in which they are asked about. */
    public Picks(int from, int to) {
        this.from = from;
        this.to = to;
    }

    /** Whether to edit the next place. */
    public boolean next() {
        int place = asked++;
        return place >= from && place < to;
    }

    /** The items that are not picked for removal. Each item is a place. */
    public <T> List<T> remove(List<T> items) {
        return Lists.filter(items, _ -> !next());
    }

    /** Whether the places are only being counted, so that no edit need be made. */
    public boolean isCounting() {
        return from == to;
    }

    int asked() {
        return asked;
    }
}
