package assay.semantics.smt;

import assay.semantics.term.Point;
import assay.semantics.term.Term;
import com.microsoft.z3.Native;
import com.microsoft.z3.Z3Exception;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.ShutdownManager;
import org.sosy_lab.common.configuration.Configuration;
import org.sosy_lab.common.configuration.InvalidConfigurationException;
import org.sosy_lab.common.log.LogManager;
import org.sosy_lab.java_smt.SolverContextFactory;
import org.sosy_lab.java_smt.api.Model;
import org.sosy_lab.java_smt.api.ProverEnvironment;
import org.sosy_lab.java_smt.api.SolverContext;
import org.sosy_lab.java_smt.api.SolverException;
import org.sosy_lab.java_smt.basicimpl.AbstractFormulaManager;

/** One solver context on a thread of its own, so that a caller never waits for a solver that ignores its limit. */
final class Session implements AutoCloseable {
    private static final long STACK_BYTES = 512L << 20;

    private static final long RETRY_NANOS = 2_000_000;

    private final ShutdownManager shutdown = ShutdownManager.create();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("solver").daemon().stackSize(STACK_BYTES).factory());
    private volatile @Nullable SolverContext context;
    private Future<?> latest = CompletableFuture.completedFuture(true);

    /** A model of the last of these terms, or nothing if there is none. */
    Future<Optional<Map<Point.Cell, BigInteger>>> submit(List<Term> order, boolean linear) {
        Future<Optional<Map<Point.Cell, BigInteger>>> answer = thread.submit(() -> solve(order, linear));
        latest = answer;
        return answer;
    }

    private Optional<Map<Point.Cell, BigInteger>> solve(List<Term> order, boolean linear)
            throws InvalidConfigurationException, InterruptedException, SolverException {
        SolverContext context = this.context;
        if (context == null) {
            context = new SolverContextFactory(
                            Configuration.defaultConfiguration(),
                            LogManager.createNullLogManager(),
                            shutdown.getNotifier(),
                            NativeLibraries::load)
                    .generateContext(SolverContextFactory.Solvers.Z3);
            this.context = context;
        }
        Translator translation = linear
                ? new LinearTranslation(context.getFormulaManager())
                : new Translation(context.getFormulaManager());
        try (ProverEnvironment prover = context.newProverEnvironment(SolverContext.ProverOptions.GENERATE_MODELS)) {
            if (linear) {
                // This makes Z3 skip its preprocessing, which costs more here than it saves.
                prover.push();
            }
            prover.addConstraint(translation.translate(order));
            shutdown.getNotifier().shutdownIfNecessary();
            if (prover.isUnsat()) {
                return Optional.empty();
            }
            try (Model model = prover.getModel()) {
                return Optional.of(translation.read(model));
            }
        }
    }

    /** Interrupts any query, and frees the context once it has stopped. Does not wait for either. */
    @Override
    public void close() {
        shutdown.requestShutdown("out of time");
        Future<?> query = latest;
        Thread.ofPlatform().name("solver's end").daemon().start(() -> {
            // Z3 forgets an interrupt that comes before it has begun to search.
            while (!query.isDone()) {
                if (context instanceof SolverContext open
                        && open.getFormulaManager() instanceof AbstractFormulaManager<?, ?, ?, ?> manager
                        && manager.getEnvironment() instanceof Long z3) {
                    interrupt(z3);
                }
                LockSupport.parkNanos(RETRY_NANOS);
            }
            if (context instanceof SolverContext open) {
                open.close();
            }
            thread.shutdown();
        });
    }

    private static void interrupt(long z3) {
        try {
            Native.interrupt(z3);
        } catch (Z3Exception e) {
            // The binding reports the query's own error, which is that it was interrupted.
        }
    }
}
