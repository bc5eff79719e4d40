package assay.fuzzer.validate;

import java.util.Locale;

/** The checker's verdicts, and the ways in which a compiler can fail to give it anything to check. Worst last. */
public enum Status {
    PROVED,
    BOUNDED,
    UNKNOWN,
    UNSUPPORTED,
    REFUTED,
    INVALID,
    HANG,
    CRASH;

    public boolean isFailure() {
        return compareTo(REFUTED) >= 0;
    }

    /** As output spells it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
