package assay.fuzzer.validate;

/** An input cannot be checked as it stands. The message is for the user, and says where. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }
}
