package assay.semantics.term;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Rebuilds terms from the leaves up, simplifying on the way, and remembers what it has rebuilt. */
public final class Rewriter {
    private final Map<Term, Term> done;
    private final Predicate<Term> affected;
    private final UnaryOperator<Term> rule;

    /**
     * @param replacements put in as they are, with no rewriting inside them
     * @param affected false for a term with nothing to rewrite at or below it
     * @param rule applied to each affected term once its operands are rebuilt
     */
    private Rewriter(Map<Term, Term> replacements, Predicate<Term> affected, UnaryOperator<Term> rule) {
        this.done = new HashMap<>(replacements);
        this.affected = affected;
        this.rule = rule;
    }

    public static Rewriter replacing(Map<Term, Term> replacements) {
        int common = -1;
        int roles = 0;
        for (Term key : replacements.keySet()) {
            roles |= key.roles;
            common &= key.roles;
        }
        int some = roles;
        int every = common;
        return new Rewriter(
                replacements, term -> (term.roles & some) != 0 && (term.roles & every) == every, term -> term);
    }

    /** Replaces each variable of one role, asking once for each. */
    public static Rewriter ofVariables(Role role, UnaryOperator<Term> replacement) {
        Set<Term> made = new HashSet<>();
        return new Rewriter(Map.of(), term -> term.has(role), term -> {
            // A larger term may simplify to a variable that is already a replacement.
            if (!term.isVariable() || term.symbol().role() != role || made.contains(term)) {
                return term;
            }
            Term result = replacement.apply(term);
            made.add(result);
            return result;
        });
    }

    /** Applies a rule to every term, after its operands. */
    public static Rewriter of(UnaryOperator<Term> rule) {
        return new Rewriter(Map.of(), term -> true, rule);
    }

    /** Applies a rule to every term that lies above some others. */
    public static Rewriter above(List<Term> floor, UnaryOperator<Term> rule) {
        return new Rewriter(
                floor.stream().distinct().collect(Collectors.toMap(term -> term, term -> term)), term -> true, rule);
    }

    public Term apply(Term root) {
        if (affected.test(root)) {
            for (Term term : Graph.order(List.of(root), term -> affected.test(term) && !done.containsKey(term))) {
                done.put(term, rule.apply(rebuilt(term)));
            }
        }
        return done.getOrDefault(root, root);
    }

    /** The term with its operands rewritten, but not replaced itself. */
    public Term below(Term root) {
        for (Term arg : root.args) {
            apply(arg);
        }
        return rebuilt(root);
    }

    private Term rebuilt(Term term) {
        Term[] args = null;
        for (int i = 0; i < term.args.length; i++) {
            Term arg = done.get(term.args[i]);
            if (arg != null && !arg.equals(term.args[i])) {
                args = args == null ? term.args.clone() : args;
                args[i] = arg;
            }
        }
        return args == null ? term : term.with(args);
    }
}
