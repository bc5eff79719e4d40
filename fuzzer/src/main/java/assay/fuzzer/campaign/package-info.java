/** A campaign's supervisor: hands out work, restarts workers, and keeps the books. */
@NullMarked
package assay.fuzzer.campaign;

import org.jspecify.annotations.NullMarked;
