/** Deciding whether one function refines another. */
@NullMarked
package assay.semantics.check;

import org.jspecify.annotations.NullMarked;
