package assay.semantics.term;

/** Who picks a variable's value, in the order of picking: each may depend only on those before it. */
public enum Role {
    INPUT,
    /** Picked once per run of the target: a freeze, an address. */
    TARGET_CHOICE,
    SOURCE_CHOICE,
    /** Picked again at each use. */
    TARGET_UNDEF,
    /** A place to compare memory at. It stands for every place, so the source's choices may not depend on it. */
    WITNESS,
    SOURCE_UNDEF;

    int bit() {
        return 1 << ordinal();
    }
}
