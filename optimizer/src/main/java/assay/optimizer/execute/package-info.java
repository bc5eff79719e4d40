/** Assembles, links and runs the code that llc makes: natively where the host can, else under qemu-user. */
@NullMarked
package assay.optimizer.execute;

import org.jspecify.annotations.NullMarked;
