/** The RUN lines of LLVM's tests, read as data. Nothing in them reaches a shell. */
@NullMarked
package assay.optimizer.lit;

import org.jspecify.annotations.NullMarked;
