package assay.cli.campaign;

import assay.cli.ExitStatus;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While this is open, Ctrl-C and SIGTERM ask the work to stop, and the process ends as if it had finished. */
final class Interruption implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 4;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final Thread hook;
    private volatile int status = ExitStatus.ERROR;

    Interruption(Runnable stop) {
        hook = new Thread(() -> {
            stop.run();
            try {
                if (finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                    Runtime.getRuntime().halt(status);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    int exitWith(int code) {
        status = code;
        return code;
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException expected) {
            // The hook is running, and is about to end the process.
        }
    }
}
