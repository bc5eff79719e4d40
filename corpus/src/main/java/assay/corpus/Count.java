package assay.corpus;

import java.util.Locale;

/** What a campaign counts. The verdicts cover only the functions that the compiler changed. */
public enum Count {
    MILLIS,
    FUNCTIONS,
    CHANGED,
    PROVED,
    BOUNDED,
    REFUTED,
    UNKNOWN,
    UNSUPPORTED,
    /** Functions on which the compiler crashed, hung or made invalid IR. */
    FAILED,
    /** In the sources of the functions that were proved, bounded or refuted. */
    DECIDED_INSTRUCTIONS,
    /** Suspects that did not fail again when tried alone, or that the baseline fails on too. */
    DISMISSED,
    /** Suspects that were dropped because their lane was full. */
    UNTRIAGED,
    /** Faults of Assay or its solver, each of which cost a function. */
    ERRORS,
    /** The time of all workers together, and the part of it that triage took. */
    WORK_MILLIS,
    TRIAGE_MILLIS;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
