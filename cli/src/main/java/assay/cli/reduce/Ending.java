package assay.cli.reduce;

import assay.fuzzer.reduce.Fault;
import org.jspecify.annotations.Nullable;

/** How the result fails, and under which pipeline if Assay runs one. */
record Ending(Fault fault, @Nullable String passes) {}
