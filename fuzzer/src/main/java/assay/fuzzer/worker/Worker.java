package assay.fuzzer.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.corpus.Settings;
import assay.fuzzer.Threads;
import assay.optimizer.toolchain.ToolchainException;
import assay.semantics.check.Faults;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import java.util.function.Function;

/** A worker's main loop: orders come on standard input, and answers go to standard output. */
public final class Worker {
    private final Wire wire;
    private final Runaways runaways = new Runaways();
    private long settledHeap = Runtime.getRuntime().totalMemory();

    private Worker(Wire wire) {
        this.wire = wire;
    }

    public static void main(String[] arguments) throws InterruptedException {
        Wire wire = new Wire(
                new BufferedReader(new InputStreamReader(System.in, UTF_8)),
                new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8));
        Thread thread = Threads.DEEP.newThread(new Worker(wire)::serve);
        thread.start();
        thread.join();
        // A solver thread that has overrun must not keep the process alive.
        Runtime.getRuntime().halt(0);
    }

    private void serve() {
        try {
            if (wire.receive() instanceof Message.Setup setup) {
                serve(new UnderTest(setup.settings()), setup);
            }
        } catch (ToolchainException problem) {
            send(new Message.Fatal(String.valueOf(problem.getMessage())));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    private void serve(UnderTest underTest, Message.Setup setup) throws IOException {
        Batches batches = new Batches(underTest, setup);
        if (Settings.MLIR.equals(setup.settings().language())) {
            try (MlirTester tester = new MlirTester(underTest, batches, this::send)) {
                serve(tester::test, new MlirExaminer(underTest, underTest.mlirOpt())::examine);
            }
            return;
        }
        try (Tester tester = new Tester(underTest, batches, this::send);
                BackendTester backend = new BackendTester(underTest, batches, setup.features(), this::send)) {
            serve(
                    order -> {
                        if (backend.takes(order.batch())) {
                            backend.test(order);
                        } else {
                            tester.test(order);
                        }
                    },
                    new Examiner(underTest, setup.known())::examine);
        }
    }

    private void serve(Consumer<Message.Test> tester, Function<Message.Examine, Message> examiner) throws IOException {
        for (Message order = wire.receive(); order != null; order = wire.receive()) {
            switch (order) {
                case Message.Test test -> guarded(() -> tester.accept(test), "; batch " + test.batch() + "\n");
                case Message.Examine examine ->
                    guarded(
                            () -> send(examiner.apply(examine)),
                            examine.suspect().module());
                default -> throw new IllegalStateException("not an order: " + order);
            }
            shrinkHeap();
            send(new Message.Done(runaways.exist()));
        }
    }

    /** The heap grows for one large function, and only a full collection shrinks it again. */
    private void shrinkHeap() {
        if (Runtime.getRuntime().totalMemory() > settledHeap) {
            System.gc();
        }
        settledHeap = Runtime.getRuntime().totalMemory();
    }

    private void guarded(Runnable work, String input) {
        try {
            work.run();
        } catch (ToolchainException forTheUser) {
            throw forTheUser;
        } catch (RuntimeException | StackOverflowError fault) {
            send(trouble(fault, input));
        }
    }

    private static Message.Trouble trouble(Throwable fault, String input) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));

        return new Message.Trouble(fault.getClass().getName() + Faults.place(fault), trace.toString(), input);
    }

    private void send(Message message) {
        try {
            wire.send(message);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
