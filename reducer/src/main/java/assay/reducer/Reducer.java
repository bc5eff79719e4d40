package assay.reducer;

import assay.ir.edit.Lists;
import assay.reducer.Proposals.Proposal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a program while an oracle finds it interesting. Later batches are tested ahead of time, but answers are taken
 * in order and the rest forgotten, so the result does not depend on the number of jobs.
 */
public final class Reducer<P> {
    private final Language<P> language;
    private final Oracle<P> oracle;
    private final Effort effort;
    private final Consumer<Candidate<P>> improved;
    private final Set<Long> tried = new HashSet<>();
    private P best;

    private record Test<P>(List<Proposal<P>> batch, Future<Integer> first) {}

    private Reducer(Language<P> language, Oracle<P> oracle, Effort effort, Consumer<Candidate<P>> improved, P start) {
        this.language = language;
        this.oracle = oracle;
        this.effort = effort;
        this.improved = improved;
        best = start;
    }

    /**
     * The simplest interesting program found.
     *
     * @param start must be interesting
     * @param improved told of each better program, on the calling thread
     */
    public static <P> P reduce(
            P start, Language<P> language, Oracle<P> oracle, Effort effort, Consumer<Candidate<P>> improved) {
        Reducer<P> reducer = new Reducer<>(language, oracle, effort, improved, start);

        try (ExecutorService pool = Executors.newFixedThreadPool(effort.jobs(), effort.threads())) {
            for (List<Reduction<P>> stage : language.stages()) {
                Cursor cursor = Cursor.start(stage.size());
                while (cursor != null) {
                    cursor = reducer.improve(stage, cursor, pool);
                }
            }
        }
        return reducer.best;
    }

    /** Finds one better program, and returns where to go on from; null if there is none, or no time. */
    private @Nullable Cursor improve(List<Reduction<P>> stage, Cursor from, ExecutorService pool) {
        Proposals<P> proposals = new Proposals<>(language, stage, best, from, tried);
        int batchSize = oracle.batchSize(best);
        Deque<Test<P>> running = new ArrayDeque<>();
        try {
            while (!effort.isSpent()) {
                Test<P> oldest = running.peek();
                if (running.size() < effort.jobs() && (oldest == null || !oldest.first.isDone())) {
                    List<Proposal<P>> batch = proposals.next(batchSize);
                    if (!batch.isEmpty()) {
                        running.add(new Test<>(
                                batch, pool.submit(() -> oracle.first(Lists.map(batch, Proposal::candidate)))));
                        continue;
                    }
                }
                if (oldest == null) {
                    break;
                }
                int first = await(running.remove().first);
                for (Proposal<P> decided : first < 0 ? oldest.batch : oldest.batch.subList(0, first + 1)) {
                    tried.add(decided.digest());
                }
                if (first >= 0) {
                    Proposal<P> winner = oldest.batch.get(first);
                    best = winner.candidate().program();
                    improved.accept(winner.candidate());
                    return winner.at().afterSuccess(stage.size());
                }
            }
            return null;
        } finally {
            running.forEach(test -> test.first.cancel(true));
        }
    }

    private static int await(Future<Integer> answer) {
        try {
            return answer.get();
        } catch (InterruptedException e) {
            answer.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }
}
