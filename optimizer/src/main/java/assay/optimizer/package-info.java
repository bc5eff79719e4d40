/** Drives the real LLVM tools. */
@NullMarked
package assay.optimizer;

import org.jspecify.annotations.NullMarked;
