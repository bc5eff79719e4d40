package assay.reducer;

import java.util.List;

/** Decides which programs are interesting. It is called from several threads, and stops when interrupted. */
@FunctionalInterface
public interface Oracle<P> {
    boolean isInteresting(Candidate<P> candidate);

    /** How many candidates made from this program are worth testing together. */
    default int batchSize(P program) {
        return 1;
    }

    /** The index of the first interesting candidate, or -1. */
    default int first(List<Candidate<P>> batch) {
        for (int i = 0; i < batch.size(); i++) {
            if (isInteresting(batch.get(i))) {
                return i;
            }
        }
        return -1;
    }
}
