package assay.fuzzer.validate;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which functions to check, and how.
 *
 * @param functions the source functions wanted; empty for all
 * @param sourceName with {@code targetName}, the one pair to check, whatever else there is
 * @param bothWays whether the source must refine the target too
 * @param strict whether signatures that differ are the user's mistake, and not just a pair that has no verdict
 */
public record Selection(
        Set<String> functions,
        @Nullable String sourceName,
        @Nullable String targetName,
        boolean bothWays,
        boolean strict) {
    public static final Selection ALL = new Selection(Set.of(), null, null, false, false);

    public boolean wants(String function) {
        return functions.isEmpty() || functions.contains(function);
    }

    public boolean namesPair() {
        return sourceName != null || targetName != null;
    }

    public Selection lenient() {
        return new Selection(functions, sourceName, targetName, bothWays, false);
    }
}
