package assay.semantics.sat;

import assay.semantics.term.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Conflict-driven search for a model of clauses. Literal 2n is variable n, from 1, and 2n + 1 its negation. */
final class Search {
    private static final int RESTART = 64;
    private static final int FIRST_SWEEP = 2_000;

    /** A learnt clause over so few levels is kept for good. */
    private static final int GLUE = 3;

    private static final int[] NONE = {};

    /** Each clause is its size, its count of levels if it was learnt, and its literals. The first two are watched. */
    private int[] clauses = new int[1024];

    private int end = 1;
    private final List<Integer> learnt = new ArrayList<>();

    /** For each literal, pairs of a clause that watches it and another literal of that clause. */
    private final int[][] watches;

    private final int[] watchCounts;

    private final byte[] truth;
    private final boolean[] lastTrue;
    private final int[] reasons;
    private final int[] levels;
    private final boolean[] seen;
    private final int[] trail;
    private final int[] lesson;
    private final Agenda agenda;

    private int assigned;
    private int propagated;
    private int level;
    private long steps;

    enum Result {
        POSSIBLE,
        IMPOSSIBLE,
        OPEN
    }

    Search(int variables) {
        watches = new int[2 * variables][];
        Arrays.fill(watches, NONE);
        watchCounts = new int[2 * variables];
        truth = new byte[2 * variables];
        lastTrue = new boolean[variables];
        reasons = new int[variables];
        levels = new int[variables];
        seen = new boolean[variables];
        trail = new int[variables];
        lesson = new int[variables];
        agenda = new Agenda(variables);
    }

    /** Only these are decided. */
    void allow(int variable) {
        agenda.add(variable);
    }

    /** Before the search, and once.  */
    void assume(int literal) {
        assign(literal, 0);
    }

    /** Before the search. The clause has at least two literals, of different variables. */
    void add(int... literals) {
        store(literals, literals.length, 0);
    }

    boolean isTrue(int literal) {
        return truth[literal] > 0;
    }

    /** Gives up after about so many steps, each a look at a clause.  */
    Result run(long effort, Budget budget) {

        long last = steps + effort;
        int sweep = learnt.size() + FIRST_SWEEP;
        for (int conflicts = 0, restarts = 1; ; ) {
            int conflict = propagate();
            if (conflict == 0) {
                int variable = next();
                if (variable == 0) {
                    return Result.POSSIBLE;
                }
                level++;
                assign(2 * variable + (lastTrue[variable] ? 0 : 1), 0);
                continue;
            }
            if (level == 0) {
                return Result.IMPOSSIBLE;
            }
            learn(conflict);
            if (steps > last) {
                return Result.OPEN;
            }
            if (++conflicts >= RESTART * Integer.lowestOneBit(restarts)) {
                if (budget.isSpent()) {
                    return Result.OPEN;
                }
                conflicts = 0;
                restarts++;
                undo(0);
                if (learnt.size() > sweep) {
                    forget();
                    sweep = learnt.size() + FIRST_SWEEP + sweep / 16;
                }
            }
        }
    }

    private int next() {

        int variable = agenda.take();
        while (variable != 0 && truth[2 * variable] != 0) {
            variable = agenda.take();
        }
        return variable;
    }

    private int store(int[] literals, int size, int glue) {
        if (end + size + 2 > clauses.length) {
            clauses = Arrays.copyOf(clauses, 2 * (end + size + 2));
        }
        int clause = end;
        clauses[clause] = size;
        clauses[clause + 1] = glue;
        System.arraycopy(literals, 0, clauses, clause + 2, size);
        end += size + 2;
        watch(literals[0], clause, literals[1]);
        watch(literals[1], clause, literals[0]);
        return clause;
    }

    private void watch(int literal, int clause, int other) {
        int count = watchCounts[literal];
        if (count == watches[literal].length) {
            watches[literal] = Arrays.copyOf(watches[literal], 2 * count + 8);
        }
        watches[literal][count] = clause;
        watches[literal][count + 1] = other;
        watchCounts[literal] = count + 2;
    }

    private void assign(int literal, int reason) {
        truth[literal] = 1;
        truth[literal ^ 1] = -1;
        reasons[literal >> 1] = reason;
        levels[literal >> 1] = level;
        trail[assigned++] = literal;
    }

    /** A clause that is false, or 0. */
    private int propagate() {
        int conflict = 0;
        while (conflict == 0 && propagated < assigned) {
            conflict = visit(trail[propagated++] ^ 1);
        }
        return conflict;
    }

    /** Finds another watch for each clause that watches a literal which has become false. */
    private int visit(int falsified) {
        int[] list = watches[falsified];
        int[] all = clauses;
        int count = watchCounts[falsified];
        int kept = 0;
        int conflict = 0;
        steps += count / 2 + 1;
        for (int i = 0; i < count; i += 2) {
            int clause = list[i];
            int other = list[i + 1];
            if (conflict == 0 && truth[other] <= 0) {
                int stop = clause + 2 + all[clause];
                if (all[clause] == 0) {
                    continue;
                }
                other = all[clause + 2] ^ all[clause + 3] ^ falsified;
                all[clause + 2] = other;
                all[clause + 3] = falsified;
                if (truth[other] <= 0) {
                    int at = clause + 4;
                    while (at < stop && truth[all[at]] < 0) {
                        at++;
                    }
                    if (at < stop) {
                        all[clause + 3] = all[at];
                        all[at] = falsified;
                        watch(all[clause + 3], clause, other);
                        continue;
                    } else if (truth[other] == 0) {
                        assign(other, clause);
                    } else {
                        conflict = clause;
                    }
                }
            }
            list[kept++] = clause;
            list[kept++] = other;
        }
        watchCounts[falsified] = kept;
        return conflict;
    }

    /** Resolves back to the one literal of this level that explains the conflict, and undoes what does not matter. */
    private void learn(int conflict) {
        int size = 1;
        int pending = 0;
        int at = assigned;
        for (int clause = conflict, skip = 0; skip == 0 || pending > 0; skip = 1) {
            for (int i = skip; i < clauses[clause]; i++) {
                int literal = clauses[clause + 2 + i];
                int variable = literal >> 1;
                if (!seen[variable] && levels[variable] > 0) {
                    seen[variable] = true;
                    agenda.bump(variable);
                    if (levels[variable] == level) {
                        pending++;
                    } else {
                        lesson[size++] = literal;
                    }
                }
            }
            do {
                at--;
            } while (!seen[trail[at] >> 1]);
            seen[trail[at] >> 1] = false;
            clause = reasons[trail[at] >> 1];
            pending--;
        }
        lesson[0] = trail[at] ^ 1;
        agenda.age();
        conclude(shorten(size));
    }

    /** Drops the literals that the others imply. */
    private int shorten(int size) {
        int kept = 1;
        for (int i = 1; i < size; i++) {
            int literal = lesson[i];
            if (!isImplied(literal >> 1, 2)) {
                lesson[i] = lesson[kept];
                lesson[kept++] = literal;
            }
        }
        for (int i = 1; i < size; i++) {
            seen[lesson[i] >> 1] = false;
        }
        return kept;
    }

    private boolean isImplied(int variable, int depth) {
        int reason = reasons[variable];
        for (int i = 1; reason != 0 && i < clauses[reason]; i++) {
            int cause = clauses[reason + 2 + i] >> 1;
            if (!seen[cause] && levels[cause] > 0 && (depth == 0 || !isImplied(cause, depth - 1))) {
                return false;
            }
        }
        return reason != 0;
    }

    private void conclude(int size) {
        long spread = 0;
        for (int i = 1; i < size; i++) {
            int literal = lesson[i];
            spread |= 1L << levels[literal >> 1];
            if (levels[literal >> 1] > levels[lesson[1] >> 1]) {
                lesson[i] = lesson[1];
                lesson[1] = literal;
            }
        }
        undo(size == 1 ? 0 : levels[lesson[1] >> 1]);
        int glue = Long.bitCount(spread) + 1;
        int clause = size == 1 ? 0 : store(lesson, size, glue);
        if (glue > GLUE) {
            learnt.add(clause);
        }
        assign(lesson[0], clause);
    }

    private void undo(int back) {
        while (assigned > 0 && levels[trail[assigned - 1] >> 1] > back) {
            int literal = trail[--assigned];
            truth[literal] = 0;
            truth[literal ^ 1] = 0;
            lastTrue[literal >> 1] = (literal & 1) == 0;
            agenda.add(literal >> 1);
        }
        propagated = Math.min(propagated, assigned);
        level = back;
    }

    /** Empties the worse half of the learnt clauses. At level 0, no reason is looked at again. */
    private void forget() {
        learnt.sort(Comparator.<Integer>comparingInt(clause -> clauses[clause + 1])
                .thenComparing(Comparator.reverseOrder()));
        List<Integer> worse = learnt.subList(learnt.size() / 2, learnt.size());
        worse.forEach(clause -> clauses[clause] = 0);
        worse.clear();
    }
}
