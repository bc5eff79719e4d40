package assay.ir.llvm;

/**
 * The names of values, blocks and types. An unnamed one, such as {@code %3}, is called by its digits, and is numbered
 * again when printed, so an edit may leave gaps.
 */
public final class Names {
    private Names() {}

    public static boolean isNumbered(String name) {
        return !name.isEmpty() && name.chars().allMatch(c -> c >= '0' && c <= '9');
    }
}
