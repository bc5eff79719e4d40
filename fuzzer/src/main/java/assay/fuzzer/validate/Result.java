package assay.fuzzer.validate;

import org.jspecify.annotations.Nullable;

/**
 * The answer for one function.
 *
 * @param seconds the time spent on this function alone
 * @param known the known class of a compiler's fault, if it looks like one
 */
public record Result(
        Origin origin,
        String function,
        Answer answer,
        double seconds,
        @Nullable String known,
        @Nullable Inference inference) {
    public Result(Origin origin, String function, Answer answer, double seconds) {
        this(origin, function, answer, seconds, null, null);
    }
}
