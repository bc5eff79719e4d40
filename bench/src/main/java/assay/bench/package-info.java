/** Measurements that are too slow or too noisy to be tests. */
@NullMarked
package assay.bench;

import org.jspecify.annotations.NullMarked;
