package assay.semantics.prove;

/** The checker's methods, cheapest first. */
public enum Tier {
    /** The functions, or their normalised terms, are the same. */
    SAME,
    /** Evaluation on chosen inputs, or on all of them. */
    EVALUATION,
    /** One quantifier-free query. */
    SOLVER,
    /** Queries that guess the source's choices, and refine the guess. */
    GUESSING
}
