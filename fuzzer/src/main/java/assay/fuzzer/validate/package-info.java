/** Translation validation of whole modules: which functions to compare, on which thread, with what result. */
@NullMarked
package assay.fuzzer.validate;

import org.jspecify.annotations.NullMarked;
