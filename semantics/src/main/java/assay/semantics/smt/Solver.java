package assay.semantics.smt;

import assay.semantics.term.Budget;
import assay.semantics.term.Graph;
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

    private @Nullable Session session;
    private int translated;

    public Answer solve(Term formula, Budget budget) {
        return solve(formula, false, budget);
    }

    /** As linear arithmetic. That it is unsatisfiable can be trusted, but a model has to be checked. */
    public Answer estimate(Term formula, Budget budget) {
        return solve(formula, true, budget);
    }

    private Answer solve(Term formula, boolean linear, Budget budget) {
        Encoding encoding = new Encoding(formula, !linear);
        if (encoding.formula().isZero()) {
            return Answer.UNSATISFIABLE;
        }
        List<Term> order = Graph.order(List.of(encoding.formula()));
        if (!linear && gates(order) > MOST_GATES) {
            return new Answer.Unknown("the formula is too large for the solver");
        }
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
