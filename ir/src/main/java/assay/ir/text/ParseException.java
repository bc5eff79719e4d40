package assay.ir.text;

/** Text that is not valid IR. The message reads {@code file:line:column: reason}. */
public final class ParseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final int column;
    private final String reason;

    public ParseException(String file, int line, int column, String reason) {
        super(file + ":" + line + ":" + column + ": " + reason);
        this.file = file;
        this.line = line;
        this.column = column;
        this.reason = reason;
    }

    public String file() {
        return file;
    }

    /** Counted from 1. */
    public int line() {
        return line;
    }

    /** Counted in characters, from 1. */
    public int column() {
        return column;
    }

    public String reason() {
        return reason;
    }
}
