package assay.semantics.check;

/** How much a check may try. */
public enum Depth {
    /** Normal forms and evaluation, with no undef argument and no induction. */
    GLANCE,
    /** Everything but the solver. */
    TEST,
    PROOF
}
