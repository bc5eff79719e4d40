/** Child processes under limits, which never outlive Assay. */
@NullMarked
package assay.optimizer.process;

import org.jspecify.annotations.NullMarked;
