/** Finds an LLVM, and learns what it accepts. */
@NullMarked
package assay.optimizer.toolchain;

import org.jspecify.annotations.NullMarked;
