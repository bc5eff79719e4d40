package assay.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of finding that LLVM's maintainers already track. A finding is of the class if it meets every condition that
 * is given. The patterns are regular expressions, looked for anywhere in their text.
 *
 * @param reason a pattern for how the target goes wrong, or for the message of a crash
 * @param source a pattern for the reduced input
 * @param target a pattern for what the compiler made of it
 * @param notInTarget a pattern that the compiler's output must lack
 * @param details a pattern for the counterexample or the compiler's log
 * @param needsUndef whether the fault must depend on undef, or must not
 */
public record KnownClass(
        String name,
        @Nullable String description,
        @Nullable String kind,
        @Nullable String pass,
        @Nullable String reason,
        @Nullable String source,
        @Nullable String target,
        @Nullable String notInTarget,
        @Nullable String details,
        @Nullable Boolean needsUndef) {
    private static final String BUILT_IN = "known-classes.json";

    public KnownClass {
        Json.require(name, "name");
        Stream.of(kind, pass, reason, source, target, notInTarget, details)
                .filter(Objects::nonNull)
                .forEach(Pattern::compile);
    }

    /** What a class can ask about a finding. */
    public record Evidence(
            String kind,
            String pass,
            String reason,
            String source,
            String target,
            String details,
            boolean needsUndef) {}

    /** The classes in these files, each a JSON array, and then those that come with Assay. */
    public static List<KnownClass> with(List<Path> files) throws IOException {
        List<KnownClass> classes = new ArrayList<>();
        for (Path file : files) {
            Stream.of(Json.read(file, KnownClass[].class))
                    .filter(Objects::nonNull)
                    .forEach(classes::add);
        }
        try (InputStream text = requireNonNull(KnownClass.class.getResourceAsStream(BUILT_IN))) {
            classes.addAll(List.of(Json.parse(new String(text.readAllBytes(), UTF_8), BUILT_IN, KnownClass[].class)));
        }
        return classes;
    }

    /** The first of the classes that fits. */
    public static @Nullable KnownClass of(Evidence evidence, List<KnownClass> classes) {
        return classes.stream()
                .filter(known -> known.fits(evidence))
                .findFirst()
                .orElse(null);
    }

    private boolean fits(Evidence evidence) {
        return allows(kind, evidence.kind())
                && allows(pass, evidence.pass())
                && allows(reason, evidence.reason())
                && allows(source, evidence.source())
                && allows(target, evidence.target())
                && (notInTarget == null || !allows(notInTarget, evidence.target()))
                && allows(details, evidence.details())
                && (needsUndef == null || needsUndef == evidence.needsUndef());
    }

    private static boolean allows(@Nullable String pattern, String text) {
        return pattern == null
                || Pattern.compile(pattern, Pattern.DOTALL).matcher(text).find();
    }
}
