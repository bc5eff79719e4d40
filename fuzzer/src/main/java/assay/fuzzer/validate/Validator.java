package assay.fuzzer.validate;

import assay.fuzzer.Threads;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.ParseException;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the steps of a validation on several threads, each with a checker of its own. */
public final class Validator {
    /** Called by one thread at a time. */
    public interface Listener {
        void result(Result result);

        /** An input that could not be read or compared. */
        void problem(Exception problem);

        /** @param skipped why the line cannot be followed; null if it was */
        default void runLine(Origin origin, @Nullable String skipped) {}

        /** Another of the steps that were given at the start has been taken up. */
        default void progress(int started, int total) {}
    }

    private final CheckOptions options;
    private final Listener listener;
    private final Deque<Work> waiting;
    private final int total;
    private int unstarted;
    private int running;
    private @Nullable Throwable fatal;

    private Validator(List<Work> steps, CheckOptions options, Listener listener) {
        this.options = options;
        this.listener = listener;
        waiting = new ArrayDeque<>(steps);
        total = steps.size();
        unstarted = total;
    }

    /** Returns when all is done. The calling thread is one of the jobs, and needs a deep stack. */
    public static void run(List<Work> steps, CheckOptions options, int jobs, Listener listener)
            throws InterruptedException {
        Validator validator = new Validator(steps, options, listener);
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < jobs; i++) {
            helpers.add(Threads.DEEP.newThread(validator::work));
            helpers.getLast().start();
        }
        validator.work();
        for (Thread helper : helpers) {
            helper.join();
        }
        if (validator.fatal instanceof OutOfMemoryError full) {
            throw full;
        } else if (validator.fatal != null) {
            throw validator.fatal instanceof RuntimeException known
                    ? known
                    : new IllegalStateException(validator.fatal);
        }
    }

    private void work() {
        try (Seat seat = new Seat()) {
            for (Work step = take(); step != null; step = take()) {
                try {
                    step.run(seat);
                } catch (IOException | InputException | ParseException problem) {
                    synchronized (this) {
                        listener.problem(problem);
                    }
                }
                finish(null);
            }
        } catch (InterruptedException | RuntimeException | Error problem) {
            finish(problem);
        }
    }

    private synchronized @Nullable Work take() throws InterruptedException {
        while (waiting.isEmpty() && running > 0 && fatal == null) {
            wait();
        }
        if (waiting.isEmpty() || fatal != null) {
            return null;
        }
        if (waiting.size() == unstarted) {
            unstarted--;
            listener.progress(total - unstarted, total);
        }
        running++;
        return waiting.remove();
    }

    private synchronized void finish(@Nullable Throwable problem) {
        running--;
        fatal = fatal == null ? problem : fatal;
        notifyAll();
    }

    private final class Seat implements Work.Desk, AutoCloseable {
        private final Checker checker = new Checker(options);

        @Override
        public Answer check(IrModule source, IrFunction before, IrModule target, IrFunction after) {
            return Answer.of(checker.check(source, before, target, after));
        }

        @Override
        public void add(List<Work> steps) {
            synchronized (Validator.this) {
                steps.reversed().forEach(waiting::addFirst);
                Validator.this.notifyAll();
            }
        }

        @Override
        public void report(Result result) {
            synchronized (Validator.this) {
                listener.result(result);
            }
        }

        @Override
        public void runLine(Origin origin, @Nullable String skipped) {
            synchronized (Validator.this) {
                listener.runLine(origin, skipped);
            }
        }

        @Override
        public void close() {
            checker.close();
        }
    }
}
