package assay.semantics.prove;

import assay.semantics.term.Op;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import assay.semantics.term.WideArithmetic;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What the comparisons in a formula say of one another. All of it is always true. */
final class Lemmas {
    private static final int MOST_LIFTED = 400;

    private Lemmas() {}

    static Term about(List<Term> graph, Terms terms) {
        List<Term> lemmas = new ArrayList<>();
        Map<List<Term>, TreeMap<BigInteger, Term>> bounds = new LinkedHashMap<>();
        Map<List<Object>, TreeMap<BigInteger, Term>> steps = new LinkedHashMap<>();
        Deque<Term> equalities = new ArrayDeque<>();
        for (Term term : graph) {
            boolean orders = term.op() == Op.ULT || term.op() == Op.SLT;
            if (term.op() == Op.ULT && term.arg(0).isNegative().isZero()) {
                Term end = term.arg(1);
                Term step = end.op() == Op.ADD && end.args().getLast().isConstant()
                        ? end.args().getLast()
                        : end.isConstant() ? end : end.constant(0);
                BigInteger distance = WideArithmetic.signed(step.value(), end.width());
                if (distance.bitLength() < end.width() - 2) {
                    bounds.computeIfAbsent(List.of(term.arg(0), end.sub(step)), _ -> new TreeMap<>())
                            .put(distance, term.not());
                }
            }
            if ((orders || term.op() == Op.EQ) && term.arg(1).isConstant()) {
                BigInteger value = term.arg(1).value();
                for (Op op : orders ? List.of(term.op()) : List.of(Op.ULT, Op.SLT)) {
                    BigInteger key = op == Op.SLT
                            ? WideArithmetic.signed(value, term.arg(0).width())
                            : value;
                    steps.computeIfAbsent(List.of(op, term.arg(0)), _ -> new TreeMap<>())
                            .put(key.shiftLeft(1).add(orders ? BigInteger.ZERO : BigInteger.ONE), term);
                }
            }
            if (term.op() == Op.EQ) {
                equalities.add(term);
            }
        }
        bounds.values().forEach(within -> convex(List.copyOf(within.values()), lemmas));
        steps.values().forEach(ordered -> ascending(List.copyOf(ordered.values()), lemmas));
        lift(equalities, lemmas);
        return terms.all(lemmas);
    }

    /** What lies between two offsets that are in bounds is in bounds. */
    private static void convex(List<Term> within, List<Term> lemmas) {
        Term[] later = new Term[within.size() + 1];
        Term earlier = within.getFirst();
        later[within.size()] = earlier.constant(0);
        for (int i = within.size() - 1; i > 1; i--) {
            later[i] = later[i + 1].or(within.get(i));
        }
        for (int i = 1; i + 1 < within.size(); i++) {
            lemmas.add(earlier.and(later[i + 1]).implies(within.get(i)));
            earlier = earlier.or(within.get(i));
        }
    }

    /** A term that is below or at one constant is below, and not at, each greater one. */
    private static void ascending(List<Term> comparisons, List<Term> lemmas) {
        Term earlier = comparisons.getFirst();
        for (Term comparison : comparisons.subList(1, comparisons.size())) {
            lemmas.add(earlier.implies(comparison.op() == Op.EQ ? comparison.not() : comparison));
            earlier = comparison.op() == Op.EQ ? earlier.or(comparison) : comparison;
        }
    }

    /** An equality of choices is a choice of equalities, and one operator on equal operands gives equal results. */
    private static void lift(Deque<Term> equalities, List<Term> lemmas) {
        Set<Term> seen = new HashSet<>();
        while (!equalities.isEmpty() && seen.size() < MOST_LIFTED) {
            Term equality = equalities.removeFirst();
            Term left = equality.arg(0);
            Term right = equality.arg(1);
            if (!seen.add(equality)) {
                continue;
            }
            List<Term> parts = new ArrayList<>();
            if (left.op() == Op.ITE || right.op() == Op.ITE) {
                Term choice = left.op() == Op.ITE && (right.op() != Op.ITE || left.compareTo(right) > 0) ? left : right;
                Term other = choice.equals(left) ? right : left;
                parts.addAll(List.of(choice.arg(1).eq(other), choice.arg(2).eq(other)));
                lemmas.add(equality.eq(choice.arg(0).ite(parts.get(0), parts.get(1))));
            } else if (isAlike(left, right)) {
                IntStream.range(0, left.arity())
                        .forEach(i -> parts.add(left.arg(i).eq(right.arg(i))));
                lemmas.add(left.terms().all(parts).implies(equality));
            }
            parts.stream()
                    .flatMap(part -> part.conjuncts().stream())
                    .filter(part -> part.op() == Op.EQ)
                    .forEach(equalities::add);
        }
    }

    private static boolean isAlike(Term left, Term right) {
        return left.op() == right.op()
                && left.arity() == right.arity()
                && left.arity() > 0
                && left.low() == right.low()
                && (left.op() != Op.APPLY || left.symbol().equals(right.symbol()))
                && IntStream.range(0, left.arity())
                        .allMatch(i -> left.arg(i).width() == right.arg(i).width());
    }
}
