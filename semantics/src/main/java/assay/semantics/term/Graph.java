package assay.semantics.term;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Walks over terms. None recurses, so a long function cannot overflow the stack here. */
public final class Graph {
    private Graph() {}

    /** Each term at or below the roots once, operands first. */
    public static List<Term> order(List<Term> roots) {
        return order(roots, term -> true);
    }

    /** The same, but neither listing nor entering terms that fail the test. The test must not walk terms itself. */
    public static List<Term> order(List<Term> roots, Predicate<Term> wanted) {
        List<Term> order = new ArrayList<>();
        if (roots.isEmpty()) {
            return order;
        }
        int entered = roots.getFirst().terms.visits += 2;
        int finished = entered + 1;
        List<Term> stack = new ArrayList<>(roots.reversed());
        while (!stack.isEmpty()) {
            Term term = stack.getLast();
            if (term.visit == finished || (term.visit != entered && !wanted.test(term))) {
                term.visit = finished;
                stack.removeLast();
            } else if (term.visit == entered) {
                term.visit = finished;
                order.add(stack.removeLast());
            } else {
                term.visit = entered;
                for (int i = term.args.length - 1; i >= 0; i--) {
                    if (term.args[i].visit != finished) {
                        stack.add(term.args[i]);
                    }
                }
            }
        }
        return order;
    }

    /** The variables of one role, from left to right. */
    public static List<Term> variables(List<Term> roots, Role role) {
        List<Term> variables = order(roots, term -> term.has(role));
        variables.removeIf(term -> !term.isVariable());
        return variables;
    }
}
