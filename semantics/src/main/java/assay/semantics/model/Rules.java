package assay.semantics.model;

import org.jspecify.annotations.Nullable;

/**
 * What differs between the compilers under test.
 *
 * @param release LLVM's major version
 * @param spaces the address spaces of a downstream target, or null to go by the module's triple
 */
public record Rules(int release, @Nullable AddressSpaces spaces) {
    public static final Rules LATEST = forRelease(22);

    public static Rules forRelease(int release) {
        return new Rules(release, null);
    }

    public Rules withSpaces(AddressSpaces described) {
        return new Rules(release, described);
    }

    /** Otherwise such a lane is undef. */
    public boolean undefMaskGivesPoison() {
        return release >= 17;
    }

    /** Otherwise a broken {@code !range}, {@code !nonnull} or {@code !align} is undefined behaviour. */
    public boolean brokenMetadataGivesPoison() {
        return release >= 17;
    }

    /** Otherwise the result is undef. */
    public boolean countingZeroGivesPoison() {
        return release >= 14;
    }

    /** Otherwise either way may be taken. */
    public boolean branchingOnUndefIsUndefined() {
        return release >= 11;
    }

    /** Otherwise a loop with no side effects is taken to end, with or without {@code mustprogress}. */
    public boolean loopsMayBeEndless() {
        return release >= 12;
    }
}
