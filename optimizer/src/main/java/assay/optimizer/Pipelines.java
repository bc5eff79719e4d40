package assay.optimizer;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spells a pipeline for a release of {@code opt}. */
public final class Pipelines {
    /** Older releases lack many passes under {@code -passes}, and do not use that pass manager by default. */
    private static final int NEW_PASS_MANAGER = 13;

    private static final int CHECKS_FIXPOINT = 18;
    private static final Pattern LEVEL = Pattern.compile("(?<=^|,)-?(O[0-3sz])(?=$|,)");
    private static final Pattern BARE_INSTCOMBINE =
            Pattern.compile("(?<=^|[,(])instcombine(?:<((?:(?!verify-fixpoint)[^>])*)>)?(?=$|[,)])");

    private Pipelines() {}

    /** The arguments for a pipeline in the syntax of {@code -passes}, in which {@code O2} is {@code default<O2>}. */
    public static List<String> arguments(String passes, int major) {
        String pipeline = LEVEL.matcher(passes.strip()).replaceAll("default<$1>");
        if (major < NEW_PASS_MANAGER) {
            return Stream.of(pipeline.replaceAll("default<(\\w+)>", "$1").split(","))
                    .map(pass -> "-" + pass)
                    .toList();
        }
        if (major >= CHECKS_FIXPOINT) {
            // That check aborts when one round is not enough, which is no bug.
            pipeline = BARE_INSTCOMBINE
                    .matcher(pipeline)
                    .replaceAll(
                            found -> "instcombine<" + (found.group(1) == null ? "" : "$1;") + "no-verify-fixpoint>");
        }
        return List.of("-passes=" + pipeline);
    }
}
