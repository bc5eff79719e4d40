package assay.semantics.prove;

import assay.semantics.sat.Blasting;
import assay.semantics.term.Graph;
import assay.semantics.term.Term;
import java.util.List;

/** Refutes a formula by its boolean structure alone. Most of what is asked about branches, poison and bounds needs no more. */
final class Skeleton {
    private static final long EFFORT = 100_000;

    private Skeleton() {}

    static boolean isImpossible(Term given) {
        Term formula = given.and(Lemmas.about(Graph.order(List.of(given)), given.terms()));
        Blasting blasting = Blasting.skeleton(formula);
        return blasting.settles(EFFORT, given.terms().budget()) && blasting.isImpossible();
    }
}
