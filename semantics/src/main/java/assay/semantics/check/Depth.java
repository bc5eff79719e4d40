package assay.semantics.check;

/** How much a check may try. */
public enum Depth {
    /** Evaluation alone, with no undef argument and no induction. It proves only what has the same normal form. */
    SAMPLE(0),
    /** The same, and the cheap proofs where the formula is small. They seldom succeed on a large one. */
    GLANCE(100),
    /** Everything but the solver. */
    TEST(Integer.MAX_VALUE),
    PROOF(Integer.MAX_VALUE);

    /** The most terms in a formula that is more than evaluated. */
    final int mostTerms;

    Depth(int mostTerms) {
        this.mostTerms = mostTerms;
    }

    boolean isHasty() {
        return compareTo(TEST) < 0;
    }
}
