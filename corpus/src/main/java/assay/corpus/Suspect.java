package assay.corpus;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function that went wrong once, and has yet to be confirmed, blamed and reduced.
 *
 * @param lane what is known of the fault without further work; suspects of one lane are often the same bug
 * @param passes the pipeline that it went wrong under; null if it went wrong in {@code llc}
 * @param target the triple, if it went wrong in {@code llc}
 * @param toolArguments what the compiler was given besides
 * @param module the function with all that it needs, as text
 * @param needsUndef whether the fault shows only if an argument is undef
 */
public record Suspect(
        String lane,
        @Nullable String passes,
        @Nullable String target,
        List<String> toolArguments,
        String module,
        boolean needsUndef) {}
