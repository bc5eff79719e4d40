package assay.semantics.smt;

import assay.semantics.term.Point;

/** Whether a formula can hold. */
public sealed interface Answer {
    Answer UNSATISFIABLE = new Unsatisfiable();

    /** It holds at this point. */
    record Satisfied(Point point) implements Answer {}

    record Unsatisfiable() implements Answer {}

    record Unknown(String reason) implements Answer {}
}
