/** Joins the reducer to compilers and the checker: from an input that goes wrong to one pass on one small function. */
@NullMarked
package assay.fuzzer.reduce;

import org.jspecify.annotations.NullMarked;
