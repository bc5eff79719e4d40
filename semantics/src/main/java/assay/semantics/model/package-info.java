/** Values, types and the rules that differ between releases and targets. */
@NullMarked
package assay.semantics.model;

import org.jspecify.annotations.NullMarked;
