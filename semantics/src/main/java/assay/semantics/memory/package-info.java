/** Pointers, and the operations that read, write, allocate and free. */
@NullMarked
package assay.semantics.memory;

import org.jspecify.annotations.NullMarked;
