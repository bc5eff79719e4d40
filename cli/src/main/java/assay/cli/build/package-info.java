/** What the build runs to make Assay start quickly. */
@NullMarked
package assay.cli.build;

import org.jspecify.annotations.NullMarked;
