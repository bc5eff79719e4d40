package assay.semantics.term;

import java.time.Duration;

/** The time that one piece of work may take. Long loops call {@link #check}. */
public final class Budget {
    private final long deadline;

    private Budget(long deadline) {
        this.deadline = deadline;
    }

    public static Budget of(Duration limit) {
        return new Budget(System.nanoTime() + limit.toNanos());
    }

    public Duration left() {
        return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
    }

    /** A part of what is left, so that the rest remains for other methods. */
    public Budget share(double part) {
        return of(Duration.ofNanos((long) (left().toNanos() * part)));
    }

    public boolean isSpent() {
        return deadline - System.nanoTime() <= 0;
    }

    public void check() {
        if (isSpent()) {
            throw new Exhausted("time ran out");
        }
    }

    /** Time or space ran out. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Exhausted(String reason) {
            super(reason, null, false, false);
        }
    }
}
