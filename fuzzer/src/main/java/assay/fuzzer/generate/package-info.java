/** Random valid functions, each drawn from a small random part of the language. */
@NullMarked
package assay.fuzzer.generate;

import org.jspecify.annotations.NullMarked;
