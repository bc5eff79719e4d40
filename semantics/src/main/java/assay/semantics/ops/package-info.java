/** The operations on values: all that neither touches memory nor changes the flow of control. */
@NullMarked
package assay.semantics.ops;

import org.jspecify.annotations.NullMarked;
