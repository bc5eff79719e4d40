package assay.reducer;

import org.jspecify.annotations.Nullable;

/** One way to make a program simpler. */
@FunctionalInterface
public interface Reduction<P> {
    /**
     * Asks {@code picks} once about each place that it could edit, and makes the picked edits. The result is a valid
     * program, or null if they would not give one. No chain of reductions may make a program grow without end.
     */
    @Nullable
    P apply(P program, Picks picks);

    /** Whether many places can be edited at once. If not they are tried one at a time, so the best goes first. */
    default boolean combines() {
        return true;
    }

    default int places(P program) {
        Picks none = new Picks(0, 0);
        apply(program, none);
        return none.asked();
    }
}
