/** Generates MLIR, and judges what mlir-opt makes of it. */
@NullMarked
package assay.fuzzer.mlir;

import org.jspecify.annotations.NullMarked;
