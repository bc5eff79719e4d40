/** The commands, and what people read. */
@NullMarked
package assay.cli;

import org.jspecify.annotations.NullMarked;
