package assay.semantics.term;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Minima and maxima. However one is nested, it becomes a chain over its operands in order of age. */
final class ExtremeRules {
    private static final int MOST_OPERANDS = 64;

    private ExtremeRules() {}

    /** The normal form of a choice between the two sides of its own comparison, or null if it is no such choice. */
    static @Nullable Term normal(Term condition, Term yes, Term no) {
        if (!picksSide(condition, yes, no)) {
            return null;
        }
        boolean least = condition.args[0].equals(yes);
        TreeSet<Term> operands = new TreeSet<>();
        Deque<Term> open = new ArrayDeque<>(List.of(yes, no));
        while (!open.isEmpty()) {
            Term term = open.pop();
            boolean nested = term.op == Op.ITE
                    && term.args[0].op == condition.op
                    && picksSide(term.args[0], term.args[1], term.args[2])
                    && term.args[0].args[0].equals(term.args[1]) == least;
            if (nested && operands.size() + open.size() < MOST_OPERANDS) {
                open.push(term.args[1]);
                open.push(term.args[2]);
            } else {
                operands.add(term);
            }
        }
        Term chain = operands.removeFirst();
        for (Term next : operands) {
            Term less = chain.less(next, condition.op == Op.SLT);
            chain = least ? ChoiceRules.plain(less, chain, next) : ChoiceRules.plain(less, next, chain);
        }
        return chain;
    }

    private static boolean picksSide(Term condition, Term yes, Term no) {
        return (condition.op == Op.ULT || condition.op == Op.SLT)
                && !condition.args[1].isConstant()
                && ChoiceRules.compares(condition, yes, no);
    }
}
