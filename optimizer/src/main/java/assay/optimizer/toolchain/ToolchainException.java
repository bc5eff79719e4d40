package assay.optimizer.toolchain;

/** A tool is missing or does not work. The message is for the user. */
public final class ToolchainException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ToolchainException(String message) {
        super(message);
    }
}
