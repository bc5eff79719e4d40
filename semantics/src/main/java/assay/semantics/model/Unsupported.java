package assay.semantics.model;

/** The program uses something that has no model. The message names it. */
public final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unsupported(String what) {
        super(what, null, false, false);
    }
}
