package assay.semantics.state;

/** The loads whose meaning LLVM has not settled. A verdict that hangs on one of them is not given. */
public enum Reading {
    PUN("reads a pointer as a number, or a number as a pointer"),
    PARTIAL("reads a value that is not whole bytes from what another type stored"),
    SOME_BLANK("reads uninitialised memory as undef and not as poison"),
    ALL_BLANK("loads from uninitialised memory");

    private final String description;

    Reading(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}
