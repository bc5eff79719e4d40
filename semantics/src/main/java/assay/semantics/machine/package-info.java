/** Scalar integer assembly for AArch64 and RV64, translated to IR so that the same checker can judge it. */
@NullMarked
package assay.semantics.machine;

import org.jspecify.annotations.NullMarked;
