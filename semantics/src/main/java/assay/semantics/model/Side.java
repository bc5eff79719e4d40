package assay.semantics.model;

import assay.semantics.term.Role;

/** Which program of a pair. The source may choose to suit the target, which may choose anything. */
public enum Side {
    SOURCE,
    TARGET;

    public Role choice() {
        return this == SOURCE ? Role.SOURCE_CHOICE : Role.TARGET_CHOICE;
    }

    public Role undef() {
        return this == SOURCE ? Role.SOURCE_UNDEF : Role.TARGET_UNDEF;
    }
}
