/** The edits that reductions of LLVM IR share, and what LLVM's verifier forbids them. */
@NullMarked
package assay.reducer.llvm.edit;

import org.jspecify.annotations.NullMarked;
