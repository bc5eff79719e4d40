package assay.fuzzer.reduce;

import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Explanation;
import assay.optimizer.Failure;
import assay.semantics.check.Counterexample;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong with one input.
 *
 * @param signature equal for faults that look like the same bug, whatever the input
 * @param function the function at fault, where that is known
 * @param failure how the compiler failed; null for a miscompile
 * @param reliesOn which of {@code undef} and {@code poison} the source computes in a miscompile's counterexample
 */
public record Fault(
        Kind kind,
        String signature,
        String description,
        @Nullable String function,
        @Nullable Failure failure,
        Set<String> reliesOn) {
    public enum Kind {
        MISCOMPILE,
        CRASH,
        HANG,
        INVALID
    }

    public static Fault of(Failure failure) {
        return new Fault(
                Kind.valueOf(failure.kind().name()),
                failure.signature(),
                failure.describe(),
                failure.function(),
                failure,
                Set.of());
    }

    /** The description is the reason, and then the counterexample if there is one. */
    public static Fault miscompile(String function, Answer answer) {
        Set<String> reliesOn = new HashSet<>();
        List<String> lines = new ArrayList<>(List.of(answer.reason()));
        if (answer.counterexample() instanceof Counterexample example) {
            lines.addAll(Explanation.lines(example));
            example.sourceTrace()
                    .forEach(step -> Stream.of("undef", "poison")
                            .filter(step.value()::contains)
                            .forEach(reliesOn::add));
        }
        String signature = answer.reason().replaceAll("[%@][\\w.$\"]+|\\d+", "_");
        return new Fault(Kind.MISCOMPILE, signature, String.join("\n", lines), function, null, reliesOn);
    }

    /** Whether a smaller input with this fault still shows the wanted bug. */
    public boolean shows(Fault wanted) {
        return kind == wanted.kind
                && switch (kind) {
                    case CRASH, INVALID -> signature.equals(wanted.signature);
                    // A pass names itself only if the signal that ends the run finds it able to.
                    case HANG -> pass() == null || wanted.pass() == null || signature.equals(wanted.signature);
                    case MISCOMPILE ->
                        wanted.reliesOn.containsAll(reliesOn)
                                && (signature.equals(wanted.signature) || isPlain() || isCauseOf(wanted));
                };
    }

    /** Whether it goes wrong in the same way, in whichever pass. */
    boolean isLike(Fault other) {
        return kind == other.kind
                && (failure == null
                        || other.failure == null
                        || failure.message().equals(other.failure.message()));
    }

    /** The pass that the compiler said it was running. */
    public @Nullable String pass() {
        return failure == null ? null : failure.pass();
    }

    public String describe() {
        return kind.name().toLowerCase(Locale.ROOT) + ": " + description;
    }

    /** Undefined behaviour mostly comes from new poison, which shows without the code that trips over it. */
    private boolean isCauseOf(Fault wanted) {
        return signature.contains("poisonous") && wanted.signature.contains("more undefined");
    }

    /** A wrong value is the best evidence, so a reduction may move to it from poison or undefined behaviour. */
    private boolean isPlain() {
        return !signature.contains("poison") && !signature.contains("undef");
    }
}
