package assay.fuzzer.generate;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A kind of code. Each function is about one of these, and may use plain integer code besides. */
public enum Topic {
    INTEGER(45),
    /** Pointers, address spaces and calls. */
    MEMORY(28),
    FLOAT(14),
    LOOP(9),
    /** Calls of the C library. */
    LIBRARY(2),
    /** Volatile and atomic accesses, and exceptions. */
    ORDERED(2);

    /** How often a function is about this, relative to the other topics. */
    final int weight;

    Topic(int weight) {
        this.weight = weight;
    }

    /** All, if no names are given. */
    public static Set<Topic> named(List<String> names) {
        return names.isEmpty()
                ? EnumSet.allOf(Topic.class)
                : EnumSet.copyOf(names.stream()
                        .map(name -> valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList());
    }
}
