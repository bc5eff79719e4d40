/** The integer dialects of MLIR translated to IR, with their poison and undefined behaviour. MLIR's own lowerings are under test, so none is used. */
@NullMarked
package assay.semantics.mlir;

import org.jspecify.annotations.NullMarked;
