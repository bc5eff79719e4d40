package assay.semantics.state;

import assay.semantics.model.Origin;
import assay.semantics.term.Term;

/**
 * An object that a run allocates. One of the source and its partner in the target have the same number.
 *
 * @param key its name, made unique within its side
 * @param address the variable that places it
 * @param base its address in its own space
 */
public record Local(int id, String key, Kind kind, int space, Term size, Term address, Term base, Term path) {
    public enum Kind {
        STACK,
        HEAP,
        /** The copy of a {@code byval} argument. */
        COPY
    }

    public Term object() {
        return Origin.of(size.terms(), id);
    }
}
