package assay.fuzzer.campaign;

import assay.fuzzer.worker.Message;
import assay.ir.edit.Extractor;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Keeps one worker busy, and replaces it when it dies, stalls or grows too large. */
final class Foreman implements Runnable {
    private static final long TIRED_BYTES = 1100L << 20;
    private static final long MAX_BYTES = 1350L << 20;
    /** A batch may hold many hangs, and blame runs the compiler many times. Each run has a limit of its own. */
    private static final Duration COMPILING = Duration.ofMinutes(30);

    /** Optimising the checker's code takes several seconds of a core. */
    private static final Duration BRIEF = Duration.ofSeconds(30);

    private static final int MAX_FALSE_STARTS = 5;

    private final Ledger ledger;
    private final Message.Setup setup;
    private final Duration checking;
    private final boolean brief;
    private volatile @Nullable WorkerProcess worker;
    private volatile long deadline = Long.MAX_VALUE;
    private volatile String fate = "";
    private volatile boolean examining;
    private volatile boolean overtime;
    private volatile boolean stopped;
    private int falseStarts;

    Foreman(Ledger ledger, Message.Setup setup, Duration time) {
        brief = time.compareTo(BRIEF) <= 0;
        this.ledger = ledger;
        this.setup = setup;
        checking = Duration.ofMillis(setup.settings().checking().timeoutMillis())
                .multipliedBy(4)
                .plusSeconds(10);
    }

    @Override
    public void run() {
        try {
            for (Message order = ledger.next(); order != null && !stopped; order = ledger.next()) {
                synchronized (this) {
                    examining = order instanceof Message.Examine;
                    if (overtime && worker instanceof WorkerProcess running && running.isClosed()) {
                        dismiss();
                    }
                }
                carryOut(order);
                if (worker instanceof WorkerProcess running && running.ownBytes() > TIRED_BYTES) {
                    dismiss();
                }
            }
        } catch (IOException | RuntimeException problem) {
            ledger.fail(problem);
        } finally {
            dismiss();
        }
    }

    private void carryOut(Message order) throws IOException {
        long start = System.nanoTime();
        Message.Round round = null;
        Message.Checking inHand = null;
        allow(
                order instanceof Message.Examine examine
                        ? Duration.ofMillis(examine.millis()).plusMinutes(3)
                        : COMPILING);
        Message answer = ask(order);
        for (; answer != null && !(answer instanceof Message.Done); answer = ask(null)) {
            falseStarts = 0;
            if (answer instanceof Message.Round next) {
                round = next;
            } else if (answer instanceof Message.Checking next) {
                inHand = next;
                allow(checking);
            } else if (answer instanceof Message.Tested) {
                inHand = null;
                allow(COMPILING);
            }
            ledger.record(order, answer);
        }
        deadline = Long.MAX_VALUE;
        ledger.spend(order, Duration.ofNanos(System.nanoTime() - start));
        if (answer instanceof Message.Done(boolean spent)) {
            ledger.finish(order);
            if (spent) {
                dismiss();
            }
        } else if (stopped || (overtime && !examining)) {
            dismiss();
        } else {
            dismiss();
            if (++falseStarts > MAX_FALSE_STARTS) {
                throw new IOException("the worker processes end as soon as they start; is the machine out of memory?");
            }
            ledger.lose(order, inHand == null ? -1 : inHand.index(), fate, input(order, round, inHand));
        }
    }

    /** What the worker had in hand when it died. */
    private static String input(Message order, Message.@Nullable Round round, Message.@Nullable Checking inHand) {
        if (round == null) {
            return order instanceof Message.Examine examine ? examine.suspect().module() : "; " + order + "\n";
        }
        String module = inHand == null
                ? round.module()
                : Printer.print(Extractor.extract(Parser.parse(round.module(), "batch"), inHand.function()));
        return "; passes: " + round.passes() + "\n" + module;
    }

    /** Sends the order, if there is one, and returns the next answer; null if the worker has gone. */
    private @Nullable Message ask(@Nullable Message order) {
        try {
            WorkerProcess running = worker;
            if (running == null) {
                fate = "the worker crashed";
                running = new WorkerProcess(brief);
                worker = running;
                running.wire.send(setup);
            }
            if (order != null) {
                running.wire.send(order);
            }
            return stopped ? null : running.wire.receive();
        } catch (IOException gone) {
            return null;
        }
    }

    private void allow(Duration time) {
        deadline = System.nanoTime() + time.toNanos();
    }

    /** Called now and then from another thread. Kills a worker that is past a limit, and returns its memory. */
    long inspect() {
        WorkerProcess running = worker;
        if (running == null) {
            return 0;
        }
        boolean late = System.nanoTime() > deadline;
        long bytes = running.ownBytes();
        if (late || bytes > MAX_BYTES) {
            fate = late ? "the worker overran its time limit" : "the worker overran its memory limit";
            running.close();
        }
        return bytes;
    }

    /** Cuts testing short, and leaves the rest of the batch for a later run. Triage goes on. */
    synchronized void endTesting() {
        overtime = true;
        if (!examining && worker instanceof WorkerProcess running) {
            running.close();
        }
    }

    /** Ends the work in hand, which stays open for a later run. */
    void stop() {
        stopped = true;
        if (worker instanceof WorkerProcess running) {
            running.close();
        }
    }

    private void dismiss() {
        if (worker instanceof WorkerProcess running) {
            running.close();
        }
        worker = null;
    }
}
