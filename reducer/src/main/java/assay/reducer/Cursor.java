package assay.reducer;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A place in the endless round of a stage's reductions. Within one that combines, chunks go from all places down to
 * single ones, and from the end to the start, so that uses go before their definitions and a success moves nothing that
 * is still to be tried.
 *
 * @param chunk how many places to pick; 0 before the reduction's places are counted
 * @param left how many places are still to be tried with this size of chunk
 * @param untried how many reductions must still fail for the stage to be over
 */
record Cursor(int reduction, int chunk, int left, int untried) {
    /** A chunk of two saves less than it costs. */
    private static final int SMALLEST_CHUNK = 3;

    static Cursor start(int reductions) {
        return new Cursor(0, 0, 0, reductions);
    }

    /** The first place at or after this one that has something to pick, or null if the stage is over. */
    <P> @Nullable Cursor settle(List<Reduction<P>> stage, IntUnaryOperator places) {
        Cursor at = this;
        while (at.untried > 0) {
            int count = places.applyAsInt(at.reduction);
            if (count > 0 && at.left > 0) {
                return new Cursor(at.reduction, at.chunk, Math.min(at.left, count), at.untried);
            } else if (count == 0 || at.chunk == 1) {
                at = new Cursor((at.reduction + 1) % stage.size(), 0, 0, at.untried - 1);
            } else if (at.chunk == 0) {
                at = new Cursor(at.reduction, stage.get(at.reduction).combines() ? count : 1, count, at.untried);
            } else {
                int half = Math.ceilDiv(Math.min(at.chunk, count), 2);
                at = new Cursor(at.reduction, half < SMALLEST_CHUNK ? 1 : half, count, at.untried);
            }
        }
        return null;
    }

    Picks picks(boolean combines, int places) {
        return combines ? new Picks(Math.max(0, left - chunk), left) : new Picks(places - left, places - left + 1);
    }

    Cursor afterFailure() {
        return new Cursor(reduction, chunk, left - chunk, untried);
    }

    /** The rest of this reduction, and then every reduction, must fail again. */
    Cursor afterSuccess(int reductions) {
        return new Cursor(reduction, chunk, left - chunk, reductions + 1);
    }
}
