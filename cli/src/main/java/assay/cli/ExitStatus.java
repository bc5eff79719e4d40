package assay.cli;

/** The exit statuses that scripts rely on. */
public final class ExitStatus {
    /** Everything proved, or no findings. */
    public static final int FINE = 0;
    /** Something refuted, crashed, hung or invalid. */
    public static final int FOUND = 1;
    /** Wrong usage, unreadable input or a missing tool. */
    public static final int ERROR = 2;
    /** Nothing wrong found, but not everything was proved. */
    public static final int UNDECIDED = 3;

    private ExitStatus() {}
}
