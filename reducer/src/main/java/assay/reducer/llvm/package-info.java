/** The reductions of LLVM IR, one to a file. None writes undef, poison or unreachable. */
@NullMarked
package assay.reducer.llvm;

import org.jspecify.annotations.NullMarked;
