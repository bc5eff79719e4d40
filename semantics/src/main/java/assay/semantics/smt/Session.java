package assay.semantics.smt;

import assay.semantics.term.Point;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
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

/** One solver context on a thread of its own, so that a caller never waits for a solver that ignores its limit. */
final class Session implements AutoCloseable {
    private static final long STACK_BYTES = 512L << 20;

    private final ShutdownManager shutdown = ShutdownManager.create();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("solver").daemon().stackSize(STACK_BYTES).factory());
    private @Nullable SolverContext context;

    /** A model of the last of these terms, or nothing if there is none. */
    Future<Optional<Map<Point.Cell, BigInteger>>> submit(List<Term> order, boolean linear) {
        return thread.submit(() -> solve(order, linear));
    }

    private Optional<Map<Point.Cell, BigInteger>> solve(List<Term> order, boolean linear)
            throws InvalidConfigurationException, InterruptedException, SolverException {
        if (context == null) {
            context = new SolverContextFactory(
                            Configuration.defaultConfiguration(),
                            LogManager.createNullLogManager(),
                            shutdown.getNotifier(),
                            NativeLibraries::load)
                    .generateContext(SolverContextFactory.Solvers.Z3);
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
        thread.execute(() -> {
            if (context != null) {
                context.close();
            }
        });
        thread.shutdown();
    }
}
