/** Boolean circuits and a search over them, for the questions that are over before a native solver has started. */
@NullMarked
package assay.semantics.sat;

import org.jspecify.annotations.NullMarked;
