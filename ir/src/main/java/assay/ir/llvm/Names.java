package assay.ir.llvm;

/**
 * The names of values, blocks and types. An unnamed one, such as {@code %3}, is called by its digits, and is numbered
 * again when printed, so an edit may leave gaps.
 */
public final class Names {
    private Names() {}

    public static boolean isNumbered(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < '0' || name.charAt(i) > '9') {
                return false;
            }
        }
        return !name.isEmpty();
    }

    public static boolean isIntrinsic(String name) {
        return name.startsWith("llvm.");
    }
}
