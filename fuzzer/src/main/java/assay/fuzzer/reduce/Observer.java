package assay.fuzzer.reduce;

/** Follows a reduction. */
public interface Observer {
    Observer NONE = new Observer() {};

    /** A process is about to start. Called from any thread. */
    default void ran() {}

    /** A better program, which has been seen to fail. */
    default void improved(String text, int size) {}

    /** The programs from now on fail under this pipeline. */
    default void changedPasses(String pipeline) {}
}
