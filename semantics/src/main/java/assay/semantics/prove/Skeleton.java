package assay.semantics.prove;

import assay.semantics.term.Graph;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Refutes a formula by its boolean structure alone, with each comparison as a variable. Most of what is asked about
 * branches, poison and bounds needs no more, and this takes microseconds where starting a solver takes milliseconds.
 */
final class Skeleton {
    private static final int MOST_CONFLICTS = 300;

    private final Map<Term, Integer> numbers = new HashMap<>();
    /** For each literal, the clauses that hold it. Literal 2n is variable n, and 2n + 1 its negation. */
    private final List<List<int[]>> holders = new ArrayList<>();

    private final byte[] truth;
    private final int[][] reasons;
    private final int[] levels;
    /** The variables, with those of each conflict added again at the end. None past the cursor is open. */
    private final List<Integer> order = new ArrayList<>();

    private int cursor;
    private final int[] trail;
    private int assigned;
    private int propagated;
    private int level;

    private Skeleton(List<Term> graph) {
        for (Term term : graph) {
            numbers.put(term, numbers.size());
            holders.add(new ArrayList<>());
            holders.add(new ArrayList<>());
        }
        truth = new byte[2 * graph.size()];
        reasons = new int[graph.size()][];
        levels = new int[graph.size()];
        IntStream.range(0, graph.size())
                .filter(i -> graph.get(i).op() != Op.NOT)
                .forEach(order::add);
        cursor = order.size() - 1;
        trail = new int[graph.size()];
    }

    static boolean isImpossible(Term given) {
        Term formula = given.and(Lemmas.about(Graph.order(List.of(given)), given.terms()));
        if (formula.isConstant()) {
            return formula.isZero();
        }
        List<Term> graph = Graph.order(List.of(formula), term -> term.width() == 1);
        Skeleton skeleton = new Skeleton(graph);
        graph.forEach(skeleton::define);
        skeleton.assign(skeleton.literal(formula), new int[0]);
        return skeleton.search();
    }

    private int literal(Term term) {
        return term.op() == Op.NOT ? literal(term.arg(0)) ^ 1 : 2 * Objects.requireNonNull(numbers.get(term));
    }

    private void define(Term term) {
        int self = literal(term);
        boolean connects = term.op() == Op.AND || term.op() == Op.ITE || (term.op() == Op.XOR && term.arity() <= 4);
        int[] args = connects ? term.args().stream().mapToInt(this::literal).toArray() : new int[0];
        if (term.op() == Op.AND) {
            int[] all = new int[args.length + 1];
            all[args.length] = self;
            for (int i = 0; i < args.length; i++) {
                add(self ^ 1, args[i]);
                all[i] = args[i] ^ 1;
            }
            add(all);
        } else if (term.op() == Op.ITE) {
            for (int flip = 0; flip < 2; flip++) {
                add(args[0] ^ 1, args[1] ^ flip, self ^ 1 ^ flip);
                add(args[0], args[2] ^ flip, self ^ 1 ^ flip);
            }
        } else if (connects) {
            for (int set = 0; set < 1 << args.length; set++) {
                int[] clause = new int[args.length + 1];
                for (int i = 0; i < args.length; i++) {
                    clause[i] = args[i] ^ (set >> i & 1);
                }
                clause[args.length] = self ^ (~Integer.bitCount(set) & 1);
                add(clause);
            }
        }
    }

    private void add(int... clause) {
        for (int literal : clause) {
            holders.get(literal).add(clause);
        }
    }

    private void assign(int literal, int[] reason) {
        truth[literal] = 1;
        truth[literal ^ 1] = -1;
        reasons[literal >> 1] = reason;
        levels[literal >> 1] = level;
        trail[assigned++] = literal;
    }

    private boolean search() {
        for (int conflicts = 0; conflicts < MOST_CONFLICTS; ) {
            int[] conflict = propagate();
            if (conflict != null) {
                if (level == 0) {
                    return true;
                }
                learn(conflict);
                conflicts++;
                continue;
            }
            int best = choose();
            if (best < 0) {
                return false;
            }
            level++;
            assign(2 * best, new int[0]);
        }
        return false;
    }

    /** An open variable, from the latest conflicts if there is one; or -1. */
    private int choose() {
        while (cursor >= 0 && truth[2 * order.get(cursor)] != 0) {
            cursor--;
        }
        return cursor < 0 ? -1 : order.get(cursor);
    }

    /** A clause that is false, or null. */
    private int @Nullable [] propagate() {
        while (propagated < assigned) {
            for (int[] clause : holders.get(trail[propagated++] ^ 1)) {
                int open = -1;
                int count = 0;
                for (int i = 0; i < clause.length && count < 2; i++) {
                    count += truth[clause[i]] + 1;
                    open = truth[clause[i]] == 0 ? clause[i] : open;
                }
                if (count == 0) {
                    return clause;
                } else if (count == 1) {
                    assign(open, clause);
                }
            }
        }
        return null;
    }

    /** Resolves back to the one literal of this level that explains the conflict, and undoes what does not matter. */
    private void learn(int[] conflict) {
        BitSet seen = new BitSet();
        List<Integer> learnt = new ArrayList<>();
        int pending = 0;
        int at = assigned;
        int back = 0;
        int[] clause = conflict;
        do {
            for (int literal : clause) {
                int variable = literal >> 1;
                if (!seen.get(variable) && levels[variable] > 0) {
                    seen.set(variable);
                    order.add(variable);
                    if (levels[variable] == level) {
                        pending++;
                    } else {
                        learnt.add(literal);
                        back = Math.max(back, levels[variable]);
                    }
                }
            }
            do {
                at--;
            } while (!seen.get(trail[at] >> 1));
            clause = reasons[trail[at] >> 1];
        } while (--pending > 0);
        int asserted = trail[at] ^ 1;
        learnt.add(asserted);
        while (assigned > 0 && levels[trail[assigned - 1] >> 1] > back) {
            assigned--;
            truth[trail[assigned]] = 0;
            truth[trail[assigned] ^ 1] = 0;
        }
        propagated = assigned;
        cursor = order.size() - 1;
        level = back;
        clause = learnt.stream().mapToInt(Integer::intValue).toArray();
        add(clause);
        assign(asserted, clause);
    }
}
