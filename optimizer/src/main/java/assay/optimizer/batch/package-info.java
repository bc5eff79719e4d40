/** Compiles many functions in one process, and finds the ones that the compiler fails on. */
@NullMarked
package assay.optimizer.batch;

import org.jspecify.annotations.NullMarked;
