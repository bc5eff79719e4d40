package assay.reducer;

import java.util.List;

/** What the driver needs to know about a kind of program. */
public interface Language<P> {
    /** The text of a program. Two with the same text count as the same. */
    String print(P program);

    /** The number of instructions or operations. */
    int size(P program);

    /** The reductions, coarsest first. Each stage is repeated until none of its reductions helps. */
    List<List<Reduction<P>>> stages();
}
