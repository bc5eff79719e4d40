/** MLIR in its generic form, for any dialect. Types and attributes are kept as text. */
@NullMarked
package assay.ir.mlir;

import org.jspecify.annotations.NullMarked;
