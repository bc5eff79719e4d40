/** A hash-consed graph of bit-vector terms, simplified as it is built. A boolean is a term of width 1. */
@NullMarked
package assay.semantics.term;

import org.jspecify.annotations.NullMarked;
