/** Edits of LLVM IR. Each returns a new value, and shares what it leaves alone. */
@NullMarked
package assay.ir.edit;

import org.jspecify.annotations.NullMarked;
