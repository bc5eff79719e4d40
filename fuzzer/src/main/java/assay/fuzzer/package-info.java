/** Generators, oracles and the campaign that joins them. */
@NullMarked
package assay.fuzzer;

import org.jspecify.annotations.NullMarked;
