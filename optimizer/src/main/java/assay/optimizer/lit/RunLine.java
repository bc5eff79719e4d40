package assay.optimizer.lit;

import java.util.List;

/** A RUN line that names {@code opt}. */
public sealed interface RunLine {
    /** Where it starts, counted from 1. */
    int line();

    record Followed(int line, String passes, List<String> arguments) implements RunLine {}

    record Skipped(int line, String reason) implements RunLine {}
}
