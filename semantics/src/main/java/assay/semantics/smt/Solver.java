package assay.semantics.smt;

import assay.semantics.sat.Blasting;
import assay.semantics.term.Budget;
import assay.semantics.term.Point;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Decides quantifier-free formulas within a time limit. The native solver starts at the first query. */
public final class Solver implements AutoCloseable {
    /** A context frees no formula until it closes. */
    private static final int TERMS_PER_SESSION = 200_000;

    /** Building a larger circuit takes gigabytes, and no solver finishes it. */
    private static final long MOST_GATES = 20_000_000;

    private static final long MOST_GATES_IN_JAVA = 300_000;
    private static final long MOST_GATES_AT_A_GLANCE = 20_000;

    /** In steps of the search: a few milliseconds, and a tenth of a second. */
    private static final long SHORT_SEARCH = 150_000;

    private static final long LONG_SEARCH = 8_000_000;

    private @Nullable Session session;
    private int translated;

    /** One formula, which is encoded once however often it is tried. */
    public final class Query {
        private final Encoding encoding;
        private final long gates;
        private @Nullable Blasting blasting;

        private Query(Term formula) {
            encoding = new Encoding(formula, true);
            gates = gates(encoding.order());
        }

        /** Null unless the answer comes sooner than the native solver could begin. */
        public @Nullable Answer glance(Budget budget) {
            return gates <= MOST_GATES_AT_A_GLANCE && blasting().settles(SHORT_SEARCH, budget) ? settled() : null;
        }

        /** By the search in Java, and then natively. */
        public Answer solve(Budget budget) {
            boolean settles = gates <= MOST_GATES_IN_JAVA
                    && (blasting().settles(LONG_SEARCH, budget.share(0.3))
                            || blasting().settlesShiftByShift(SHORT_SEARCH, budget.share(0.8)));
            return settles ? settled() : solveNatively(budget);
        }

        public Answer solveNatively(Budget budget) {
            return gates > MOST_GATES
                    ? new Answer.Unknown("the formula is too large for the solver")
                    : natively(encoding, false, budget);
        }

        private Blasting blasting() {
            blasting = blasting == null ? Blasting.exact(encoding.order()) : blasting;
            return blasting;
        }

        private Answer settled() {
            return blasting().isImpossible()
                    ? Answer.UNSATISFIABLE
                    : new Answer.Satisfied(encoding.decode(blasting().model()));
        }
    }

    public Query query(Term formula) {
        return new Query(formula);
    }

    /** As linear arithmetic. That it is unsatisfiable can be trusted, but a model has to be checked. */
    public Answer estimate(Term formula, Budget budget) {
        return natively(new Encoding(formula, false), true, budget);
    }

    private Answer natively(Encoding encoding, boolean linear, Budget budget) {

        if (encoding.formula().isZero()) {
            return Answer.UNSATISFIABLE;
        }
        List<Term> order = encoding.order();
        if (translated > TERMS_PER_SESSION) {
            close();
        }
        translated += order.size();
        session = session == null ? new Session() : session;

        try {
            Optional<Map<Point.Cell, BigInteger>> model =
                    session.submit(order, linear).get(budget.left().toNanos(), TimeUnit.NANOSECONDS);

            return model.isEmpty() ? Answer.UNSATISFIABLE : new Answer.Satisfied(encoding.decode(model.get()));
        } catch (TimeoutException e) {

            close();
            return new Answer.Unknown("time ran out");
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            return new Answer.Unknown("interrupted");
        } catch (ExecutionException e) {
            close();
            return new Answer.Unknown("the solver failed: " + e.getCause());
        }
    }

    private static long gates(List<Term> order) {
        long gates = 0;
        for (Term term : order) {
            long width = term.width();
            gates += switch (term.op()) {
                case MUL ->
                    term.arg(0).isConstant() ? width * term.arg(0).value().bitCount() : width * width;
                case UDIV, UREM, SDIV, SREM -> width * width;
                default -> width;
            };
        }
        return gates;
    }

    @Override
    public void close() {
        if (session != null) {
            session.close();
            session = null;
            translated = 0;
        }
    }
}
