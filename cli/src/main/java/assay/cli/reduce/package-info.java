/** The {@code reduce} command. */
@NullMarked
package assay.cli.reduce;

import org.jspecify.annotations.NullMarked;
