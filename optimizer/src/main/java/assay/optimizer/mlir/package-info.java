/** Drives the real {@code mlir-opt}. */
@NullMarked
package assay.optimizer.mlir;

import org.jspecify.annotations.NullMarked;
