/** Facts about LLVM IR: control flow, dominators and validity. */
@NullMarked
package assay.ir.analysis;

import org.jspecify.annotations.NullMarked;
