/** The one translation of terms to JavaSMT, and the solver under a time limit. */
@NullMarked
package assay.semantics.smt;

import org.jspecify.annotations.NullMarked;
