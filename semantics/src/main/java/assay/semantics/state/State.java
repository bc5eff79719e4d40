package assay.semantics.state;

import assay.semantics.model.Marks;
import assay.semantics.term.Term;

/**
 * Where a run stands, on the inputs that satisfy its path.
 *
 * @param lives one bit at the start of each object: whether it is allocated
 * @param position how many observable events have happened
 * @param escaped the allocations and the parameters that unknown code has kept
 */
public record State(Term path, Memory memory, Memory lives, Term position, Marks escaped) {
    public static final int POSITION_BITS = 24;

    public State when(Term condition) {
        return condition.isOnes() ? this : new State(path.and(condition), memory, lives, position, escaped);
    }

    public State withMemory(Memory changed) {
        return new State(path, changed, lives, position, escaped);
    }

    public State withLives(Memory changed) {
        return new State(path, memory, changed, position, escaped);
    }

    public State withPosition(Term changed) {
        return new State(path, memory, lives, changed, escaped);
    }

    public State withEscaped(Marks changed) {
        return new State(path, memory, lives, position, changed);
    }

    public Term isAlive(Term object) {
        return lives.read(new Place(object, object.terms().constant(Place.BITS, 0)))
                .bits();
    }
}
