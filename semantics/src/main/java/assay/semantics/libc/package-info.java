/** The C library, as far as LLVM rewrites calls of it. */
@NullMarked
package assay.semantics.libc;

import org.jspecify.annotations.NullMarked;
