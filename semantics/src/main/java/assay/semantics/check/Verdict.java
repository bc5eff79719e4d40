package assay.semantics.check;

/** The checker's answer. */
public enum Verdict {
    /** The target refines the source on every input. */
    PROVED,
    /** It does so on every run within a bound, and longer runs exist. */
    BOUNDED,
    /** There is a confirmed counterexample. */
    REFUTED,
    /** Time or memory ran out, or an approximation left the question open. */
    UNKNOWN,
    /** A function uses something that has no model. */
    UNSUPPORTED
}
