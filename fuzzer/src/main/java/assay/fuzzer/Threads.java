package assay.fuzzer;

import java.util.concurrent.ThreadFactory;

/** Threads for work on IR. */
public final class Threads {
    /** Terms are walked recursively, and a long function makes a deep term. Untouched stack costs no memory. */
    public static final ThreadFactory DEEP =
            Thread.ofPlatform().daemon().name("assay-", 0).stackSize(512L << 20).factory();

    private Threads() {}
}
