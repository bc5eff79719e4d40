package assay.fuzzer.validate;

import org.jspecify.annotations.Nullable;

/**
 * Where a pair of functions comes from. A number that does not apply is 0.
 *
 * @param pass what made the target, where a pipeline is checked pass by pass or a file names its own
 * @param step that pass's place in the pipeline
 * @param line the RUN line
 * @param width the integer width that the proof was carried to
 */
public record Origin(String file, @Nullable String pass, int step, int line, int width) {
    public static Origin of(String file) {
        return new Origin(file, null, 0, 0, 0);
    }
}
