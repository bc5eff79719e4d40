package assay.fuzzer.reduce;

import assay.optimizer.Compilation;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Something that a program can make go wrong. Called from several threads. */
public interface Subject<P> {
    /**
     * Runs it once.
     *
     * @param limit when to call it a hang
     */
    Compilation run(String text, Duration limit);

    /** The miscompile in the output for one of the functions, or null. */
    default @Nullable Fault judge(P source, String output, Predicate<String> functions) {
        return null;
    }
}
