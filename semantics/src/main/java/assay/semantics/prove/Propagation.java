package assay.semantics.prove;

import assay.semantics.term.Op;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Simplifies each conjunct of a formula by what the others state outright. The result is equivalent. */
final class Propagation {
    private static final int ROUNDS = 6;

    private Propagation() {}

    static Term simplify(Term formula) {
        Term current = formula;
        for (int round = 0; round < ROUNDS && current.op() == Op.AND; round++) {
            Term next = once(current);
            if (next.equals(current)) {
                break;
            }
            current = next;
        }
        return current;
    }

    /** Rewrites other terms by what a formula states. */
    static Rewriter given(Term formula) {
        return Rewriter.replacing(stated(formula.conjuncts(), new HashSet<>()));
    }

    private static Term once(Term formula) {
        Set<Term> defining = new HashSet<>();
        Rewriter rewriter = Rewriter.replacing(stated(formula.args(), defining));
        List<Term> conjuncts = new ArrayList<>();
        for (Term conjunct : formula.args()) {
            if (defining.contains(conjunct)) {
                Term defined = defined(conjunct);
                conjuncts.add(rewriter.below(defined).eq(rewriter.apply(defined)));
            } else {
                conjuncts.add(
                        conjunct.op() == Op.NOT
                                ? rewriter.below(conjunct.arg(0)).not()
                                : rewriter.below(conjunct));
            }
        }
        return formula.terms().all(conjuncts);
    }

    /** Only a younger term is ever replaced by an older one, so no two conjuncts can erase each other. */
    private static Map<Term, Term> stated(List<Term> conjuncts, Set<Term> defining) {
        Map<Term, Term> known = new HashMap<>();
        for (Term conjunct : conjuncts) {
            boolean denied = conjunct.op() == Op.NOT;
            known.put(denied ? conjunct.arg(0) : conjunct, conjunct.terms().bool(!denied));
            if (conjunct.op() == Op.EQ
                    && (conjunct.arg(1).isConstant() || defined(conjunct).op() == Op.APPLY)) {
                Term defined = defined(conjunct);
                if (known.putIfAbsent(defined, conjunct.arg(conjunct.arg(0).equals(defined) ? 1 : 0)) == null) {
                    defining.add(conjunct);
                }
            }
        }
        return known;
    }

    private static Term defined(Term equality) {
        Term left = equality.arg(0);
        Term right = equality.arg(1);
        return right.isConstant() || left.compareTo(right) > 0 ? left : right;
    }
}
