package assay.semantics.check;

import java.util.stream.Stream;

/** Names an error inside Assay, so that two of one cause can be told to be the same. */
public final class Faults {
    private Faults() {}

    /** " at " and the innermost frame of Assay's own code, or nothing if the trace has none. */
    public static String place(Throwable fault) {
        return Stream.of(fault.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("assay."))
                .map(frame -> " at " + frame)
                .findFirst()
                .orElse("");
    }
}
