package assay.fuzzer.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Notices a query that was given up on and runs on regardless. Only the end of the process frees its core. */
final class Runaways {
    private static final long BUSY_NANOS = 2_000_000_000L;

    private Set<Long> suspects = Set.of();

    /** To be asked between orders, when no other thread has work: whether one was as busy the last time too. */
    boolean exist() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Set<Long> earlier = suspects;
        suspects = Stream.of(threads.getThreadInfo(threads.getAllThreadIds()))
                .filter(thread -> thread != null
                        && thread.isInNative()
                        && threads.getThreadCpuTime(thread.getThreadId()) > BUSY_NANOS)
                .map(ThreadInfo::getThreadId)
                .collect(Collectors.toSet());
        return !Collections.disjoint(earlier, suspects);
    }
}
