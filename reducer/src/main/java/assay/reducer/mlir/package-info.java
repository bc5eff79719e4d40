/** The reductions of MLIR. They know little of any dialect, so they may give invalid IR, which the oracle then rejects. */
@NullMarked
package assay.reducer.mlir;

import org.jspecify.annotations.NullMarked;
