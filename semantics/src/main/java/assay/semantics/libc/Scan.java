package assay.semantics.libc;

import assay.semantics.model.Lane;
import assay.semantics.state.Arrival;
import assay.semantics.state.Run;
import assay.semantics.state.State;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A loop over characters. It is run out if something known ends it, and otherwise up to the strategy's bound. */
final class Scan {
    /** The longest scan that is run out although the input steers it. */
    static final long MOST = 300;

    private final Run run;
    private final List<Arrival> ends = new ArrayList<>();

    /** One trip. */
    @FunctionalInterface
    interface Step {
        void take(Scan scan, long index);
    }

    private Scan(Run run) {
        this.run = run;
    }

    /** How many trips a count allows, at most. */
    static long most(Term count) {
        return count.upperBound().min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue();
    }

    /** No defined run takes a trip with an index above {@code last}. */
    static Lane over(Run run, int width, long last, Step step) {
        Scan scan = new Scan(run);
        State start = run.state;
        int steered = 0;
        for (long i = 0; !run.state.path().isZero(); i++) {
            if (i > last) {
                run.undefinedIf(run.yes(), "a string runs past the end of its object");
            } else if (last > MOST && (steered > run.world.strategy.trips() + 1 || i > Math.max(MOST, run.fuel))) {
                run.beyond.add(run.state);
                break;
            } else {
                int before = scan.ends.size();
                run.terms.budget().check();
                step.take(scan, i);
                steered += scan.ends.size() > before ? 1 : 0;
            }
        }
        if (scan.ends.isEmpty()) {
            run.state = start.when(run.no());
            return Lane.poison(run.terms, width);
        }
        Arrival end = Arrival.merge(scan.ends);
        run.state = end.state();
        return end.value().getFirst();
    }

    /** Nothing is read on a path that has ended. */
    Term read(Text text, long index) {
        return run.state.path().isZero() ? run.terms.constant(text.bytes() * Byte.SIZE, 0) : text.at(index);
    }

    void stopIf(Term condition, Lane result) {
        State stopped = run.state.when(condition);
        if (!stopped.path().isZero()) {
            ends.add(new Arrival(stopped, List.of(result)));
        }
        run.state = run.state.when(condition.not());
    }

    void stopIf(Term condition, Term result) {
        stopIf(condition, Lane.of(result));
    }
}
