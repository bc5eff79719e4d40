package assay.semantics.exec;

import assay.semantics.model.Unsupported;
import assay.semantics.state.Arrival;

/** One arbitrary trip of a loop. */
final class Induction {
    Induction(Frame frame, Loops.Loop loop) {}

    Arrival enter(Arrival entry) {
        throw new Unsupported("induction");
    }

    void repeat(Arrival again) {}
}
