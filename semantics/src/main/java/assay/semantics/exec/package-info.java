/** Stepping through a function: its blocks, its instructions and its calls. */
@NullMarked
package assay.semantics.exec;

import org.jspecify.annotations.NullMarked;
