package assay.optimizer;

import java.time.Duration;

/** What came of giving a module to a compiler. */
public sealed interface Compilation {
    /** The compiler's output: IR from {@code opt}, assembly from {@code llc}. */
    record Compiled(String text, Duration elapsed) implements Compilation {}

    /** The compiler is at fault. */
    record Failed(Failure failure) implements Compilation {}

    /** The compiler refused the input or its options, with this message. */
    record Rejected(String message) implements Compilation {}
}
