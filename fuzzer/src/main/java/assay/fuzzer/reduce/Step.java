package assay.fuzzer.reduce;

/** What the compiler under test is asked to do. */
public sealed interface Step {
    /** {@code opt} with this pipeline. */
    record Passes(String pipeline) implements Step {}

    /** {@code llc} for this triple. */
    record Target(String triple) implements Step {}
}
