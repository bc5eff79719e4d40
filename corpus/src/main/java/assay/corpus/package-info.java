/** What is kept on disk: campaigns, their findings, and the known classes of bug. */
@NullMarked
package assay.corpus;

import org.jspecify.annotations.NullMarked;
