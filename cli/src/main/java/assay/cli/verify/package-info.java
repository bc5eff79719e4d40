/** The {@code verify} command. */
@NullMarked
package assay.cli.verify;

import org.jspecify.annotations.NullMarked;
