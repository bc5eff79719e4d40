/** Reads and writes the text of LLVM IR. Start at {@link assay.ir.text.Parser} and {@link assay.ir.text.Printer}. */
@NullMarked
package assay.ir.text;

import org.jspecify.annotations.NullMarked;
