package assay.semantics.state;

/** The lifetime markers that a stack object has. */
public enum Markers {
    NONE,
    /** It is alive from its allocation. */
    END_ONLY,
    /** It is dead until {@code llvm.lifetime.start}. */
    START
}
