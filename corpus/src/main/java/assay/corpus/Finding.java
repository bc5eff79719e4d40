package assay.corpus;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One bug: the content of {@code finding.json}.
 *
 * @param kind {@code miscompile}, {@code crash}, {@code hang} or {@code invalid}
 * @param passes the pipeline that fails on {@code reduced.ll}; null if there is a target
 * @param known the name of its known class
 * @param cause equal for two findings that look like the same bug
 * @param shape the operations that the bug needs, by which repeats are recognised
 * @param details the counterexample, or what the compiler printed
 * @param instructions how many are in {@code reduced.ll}
 * @param seconds how far into the campaign it was first found
 */
public record Finding(
        String kind,
        String pass,
        @Nullable String passes,
        @Nullable String target,
        @Nullable String known,
        String title,
        String cause,
        List<String> shape,
        String details,
        int instructions,
        long hits,
        long seconds,
        Origin origin) {
    public static final String MISCOMPILE = "miscompile";
    public static final String ORIGINAL = "original.ll";
    public static final String REDUCED = "reduced.ll";
    public static final String OPTIMIZED = "optimized.ll";
    public static final String REPORT = "report.md";

    /** What to look at first: what is not of a known class, then wrong code, then what is smallest. */
    public static final Comparator<Finding> RANK = Comparator.<Finding, Boolean>comparing(
                    finding -> finding.known() != null)
            .thenComparing(finding -> !finding.kind().equals(MISCOMPILE))
            .thenComparingInt(Finding::instructions)
            .thenComparing(Finding::name);

    private static final int NAME_CHARS = 40;

    public Finding {
        Json.require(kind, "kind");
        Json.require(pass, "pass");
        Json.require(cause, "cause");
        Json.require(origin, "origin");
    }

    /**
     * Where it was found, which is all that a replay needs.
     *
     * @param passes the pipeline that fails on {@code original.ll}
     * @param language {@code mlir}, or null for LLVM IR
     */
    public record Origin(
            Settings.Llvm llvm,
            @Nullable String passes,
            List<String> toolArguments,
            Settings.Checking checking,
            @Nullable String language) {
        public Origin(
                Settings.Llvm llvm, @Nullable String passes, List<String> toolArguments, Settings.Checking checking) {
            this(llvm, passes, toolArguments, checking, null);
        }
    }

    public boolean isMlir() {
        return Settings.MLIR.equals(origin.language);
    }

    public String reducedFile() {
        return isMlir() ? "reduced.mlir" : REDUCED;
    }

    public String optimizedFile() {
        return isMlir() ? "optimized.mlir" : OPTIMIZED;
    }

    /** The name of its folder, which is the same in every campaign that finds it. */
    public String name() {
        return slug(pass) + "-" + Json.digest(cause);
    }

    /** The text as part of a file's name. */
    public static String slug(String text) {
        String safe = text.replaceAll("[^A-Za-z0-9]+", "-");
        String slug = safe.substring(0, Math.min(safe.length(), NAME_CHARS)).replaceAll("^-|-$", "");
        return slug.isEmpty() ? "unknown" : slug;
    }

    public Finding with(long newHits, long newSeconds) {
        return new Finding(
                kind,
                pass,
                passes,
                target,
                known,
                title,
                cause,
                shape,
                details,
                instructions,
                newHits,
                newSeconds,
                origin);
    }
}
