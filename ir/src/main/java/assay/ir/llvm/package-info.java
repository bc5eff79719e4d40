/** LLVM IR as immutable data. Values are referred to by name, so an edit shares all that it leaves alone. */
@NullMarked
package assay.ir.llvm;

import org.jspecify.annotations.NullMarked;
