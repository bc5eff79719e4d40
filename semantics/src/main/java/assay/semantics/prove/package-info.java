/** Deciding formulas, and those in which the source has choices. Nothing here knows of instructions. */
@NullMarked
package assay.semantics.prove;

import org.jspecify.annotations.NullMarked;
