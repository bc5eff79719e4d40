/** What a run of a program works on, and what it leaves behind for the checker. */
@NullMarked
package assay.semantics.state;

import org.jspecify.annotations.NullMarked;
