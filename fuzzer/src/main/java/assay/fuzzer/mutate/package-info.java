/** Makes new functions out of given ones, by small random edits that keep them valid. */
@NullMarked
package assay.fuzzer.mutate;

import org.jspecify.annotations.NullMarked;
