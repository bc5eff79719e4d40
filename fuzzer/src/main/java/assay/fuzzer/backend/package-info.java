/** Judges what llc makes: by running it against the interpreter, and by proving the assembly. */
@NullMarked
package assay.fuzzer.backend;

import org.jspecify.annotations.NullMarked;
