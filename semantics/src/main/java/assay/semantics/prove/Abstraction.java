package assay.semantics.prove;

import assay.semantics.smt.Encoding;
import assay.semantics.term.Graph;
import assay.semantics.term.Op;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Role;
import assay.semantics.term.Shape;
import assay.semantics.term.Symbol;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Weakens a formula in ways that keep every model, so that only a proof carries over. */
final class Abstraction {
    private static final String HARD = "hard operator";

    private Abstraction() {}

    /** Whether a solver builds a large circuit for this operator. */
    static boolean isHard(Term term) {
        return switch (term.op()) {
            case MUL -> term.width() > Byte.SIZE && !term.arg(0).isConstant();
            case UDIV, UREM, SDIV, SREM, UMUL_OVERFLOWS, SMUL_OVERFLOWS ->
                term.arg(0).width() > Byte.SIZE;

            case FLOAT -> true;
            default -> false;
        };
    }

    /** Whether wide sums and comparisons outweigh the operators that work bit by bit. */
    static boolean isLinear(Term formula) {
        int balance = 0;
        for (Term term : Graph.order(List.of(formula))) {
            if (term.arity() > 0 && term.args().getLast().width() >= Short.SIZE) {
                balance += switch (term.op()) {
                    case ULT, SLT, ADD -> 1;
                    case UDIV, UREM, SDIV, SREM -> 4;
                    case XOR, SHL, LSHR, ASHR, REVERSE, POPCOUNT, LEADING_ZEROS, TRAILING_ZEROS -> -3;
                    case AND, EXTRACT -> term.width() == 1 ? 0 : -1;
                    case FLOAT -> -100;
                    default -> 0;
                };
            }
        }
        return balance > 0;
    }

    /**
     * Keeps of hard operators only that they are functions, and of comparisons of offsets and sizes only what {@link
     * Lemmas} knows. Null if nothing is lost.
     */
    static @Nullable Term coarse(Term formula) {
        Terms terms = formula.terms();
        Term functions = uninterpreted(formula);
        Encoding encoding = new Encoding(functions, false);
        Set<Term> wide = encoding.results().stream()
                .filter(result -> result.width() >= Integer.SIZE - 1
                        && !result.symbol().name().equals(HARD))
                .collect(Collectors.toSet());
        Term encoded = encoding.formula();
        if (wide.isEmpty()) {
            return functions.equals(formula) ? null : encoded;
        }
        encoded = encoded.and(Lemmas.about(Graph.order(List.of(encoded)), terms));
        Map<Term, Term> atoms = new HashMap<>();
        for (Term term : Graph.order(List.of(encoded))) {
            boolean linear =
                    term.op() == Op.ADD || term.op() == Op.MUL || term.op() == Op.CONCAT || term.op() == Op.NOT;
            if (term.args().stream().anyMatch(wide::contains) && term.op() != Op.ITE) {
                if (term.width() == 1) {
                    atoms.put(term, terms.input("comparison", 1, Shape.NUMBER));
                } else if (linear) {
                    wide.add(term);
                }
            }
        }
        return Rewriter.replacing(atoms).apply(encoded);
    }

    private static Term uninterpreted(Term formula) {
        Terms terms = formula.terms();
        Map<List<Object>, Symbol> functions = new HashMap<>();
        return Rewriter.of(term -> {
                    if (!isHard(term)) {
                        return term;
                    }
                    List<Object> kind = List.of(
                            term.op(),
                            term.low(),
                            term.arity(),
                            term.width(),
                            term.arg(0).width());
                    Symbol function =
                            functions.computeIfAbsent(kind, _ -> terms.function(HARD, term.width(), Shape.NUMBER));
                    return terms.apply(function, term.args().toArray(new Term[0]));
                })
                .apply(formula);
    }

    /** The conjuncts of an assumption that share a symbol with the goal, directly or through one another. */
    static Term relevant(Term assumption, Term goal) {
        List<Term> conjuncts = new ArrayList<>(assumption.conjuncts());
        if (conjuncts.isEmpty() || conjuncts.size() > 256) {
            return assumption;
        }
        Map<Term, Set<Symbol>> symbols = new HashMap<>();
        conjuncts.forEach(conjunct -> symbols.put(conjunct, symbols(conjunct)));
        Set<Symbol> reached = symbols(goal);
        List<Term> kept = new ArrayList<>();
        for (int before = -1; before < kept.size(); ) {
            before = kept.size();
            conjuncts.removeIf(conjunct -> {
                Set<Symbol> own = Objects.requireNonNull(symbols.get(conjunct));
                boolean touches = !Collections.disjoint(reached, own);
                if (touches) {
                    reached.addAll(own);
                    kept.add(conjunct);
                }
                return touches;
            });
        }
        return goal.terms().all(kept);
    }

    private static Set<Symbol> symbols(Term root) {
        Set<Symbol> symbols = new HashSet<>();
        for (Term term : Graph.order(List.of(root))) {
            if (term.op() == Op.APPLY) {
                symbols.add(term.symbol());
            }
        }
        return symbols;
    }

    /** Equal for two formulas only if they differ in nothing but the names of their symbols. */
    static List<Object> upToNames(List<Term> graph) {
        Map<Object, Integer> numbers = new HashMap<>();
        List<Object> form = new ArrayList<>();
        for (Term term : graph) {
            form.add(term.op());
            form.add(term.width());
            form.add(
                    term.isConstant()
                            ? term.value()
                            : term.op() == Op.APPLY
                                    ? numbers.computeIfAbsent(term.symbol(), _ -> numbers.size())
                                    : (Object) term.low());
            term.args().forEach(arg -> form.add(numbers.get(arg)));
            numbers.put(term, numbers.size());
        }
        return form;
    }

    /**
     * Where an argument that may be undef is seen through one use alone, that use stands for the argument. This often
     * gives a formula that was already decided with no undef.
     */
    static Term singleUses(Term formula) {
        if (!formula.has(Role.TARGET_UNDEF) && !formula.has(Role.TARGET_CHOICE)) {
            return formula;
        }
        Map<Term, List<Term>> users = new HashMap<>();
        for (Term term : Graph.order(List.of(formula))) {
            for (Term arg : term.args()) {
                if (arg.op() == Op.APPLY) {
                    users.computeIfAbsent(arg, _ -> new ArrayList<>()).add(term);
                }
            }
        }
        Map<Term, Term> uses = new HashMap<>();
        users.forEach((variable, terms) -> {
            Term use = terms.getFirst();
            if (terms.size() == 1
                    && use.op() == Op.ITE
                    && use.arg(2).equals(variable)
                    && use.arg(1).isVariable()
                    && use.arg(1).symbol().hints().contains(variable)) {
                uses.put(use, variable);
            }
        });
        return uses.isEmpty() ? formula : Rewriter.replacing(uses).apply(formula);
    }
}
