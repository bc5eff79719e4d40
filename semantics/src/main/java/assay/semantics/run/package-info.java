/** The interpreter: the checker's semantics, on constants. */
@NullMarked
package assay.semantics.run;

import org.jspecify.annotations.NullMarked;
