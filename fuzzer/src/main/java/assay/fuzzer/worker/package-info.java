/** The processes that do a campaign's work. A solver that crashes or overruns takes only one of these with it. */
@NullMarked
package assay.fuzzer.worker;

import org.jspecify.annotations.NullMarked;
