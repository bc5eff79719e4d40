/** The commands that run, replay, join and show campaigns. */
@NullMarked
package assay.cli.campaign;

import org.jspecify.annotations.NullMarked;
