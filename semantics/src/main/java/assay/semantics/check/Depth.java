package assay.semantics.check;

/** How much a check may try. */
public enum Depth {
    /** Evaluation alone, with no undef argument and no induction. It proves only what has the same normal form. */
    SAMPLE,
    /** The same, and the cheap proofs where the formula is small. They seldom succeed on a large one. */
    GLANCE,
    /** Everything but the solver. */
    TEST,
    PROOF;

    boolean isHasty() {
        return compareTo(TEST) < 0;
    }
}
