package assay.cli;

/** The user must change the command or its input. Shown as one message, with exit status 2. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }
}
