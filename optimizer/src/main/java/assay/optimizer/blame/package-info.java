/** Pipelines taken apart, so that a fault can be laid on one pass. */
@NullMarked
package assay.optimizer.blame;

import org.jspecify.annotations.NullMarked;
