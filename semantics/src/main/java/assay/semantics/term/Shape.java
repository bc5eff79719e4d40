package assay.semantics.term;

/** How to draw likely values of a symbol when sampling. It affects what is found first, never what is true. */
@FunctionalInterface
public interface Shape {
    /** Edge values, the program's constants and random bits. */
    Shape NUMBER = (mood, noise, argument) -> noise;

    /** Never set in half of all samples, since one poison input hides most else. */
    Shape RARE = (mood, noise, argument) -> (mood & 1) != 0 && (noise & 3) == 0 ? 1 : 0;

    /** Always set in half of all samples. */
    Shape USUAL = (mood, noise, argument) -> (mood & 2) == 0 ? 1 : noise & 1;

    /** A shape whose values are best left as they are drawn, because others would break some fact. */
    @FunctionalInterface
    interface Deliberate extends Shape {}

    /**
     * A value, of which the low bits are used.
     *
     * @param mood random, and the same for every symbol in one sample
     * @param noise random, and fixed by the sample, the symbol and its arguments
     * @param argument the low bits of the last argument, or 0
     */
    long draw(long mood, long noise, long argument);
}
