package assay.semantics.model;

import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A set of numbers, each in it under a condition. */
public record Marks(Map<Integer, Term> conditions) {
    public static final Marks NONE = new Marks(Map.of());
    /** On a pointer that comes from an undef argument, and so belongs to no object. */
    public static final int UNDEF = 0;

    public boolean isEmpty() {
        return conditions.isEmpty();
    }

    public Term has(int mark, Terms terms) {
        return conditions.getOrDefault(mark, terms.bool(false));
    }

    public Marks with(int mark, Term condition) {
        if (condition.isZero()) {
            return this;
        }
        Map<Integer, Term> more = new TreeMap<>(conditions);
        more.merge(mark, condition, Term::or);
        return new Marks(more);
    }

    /** These, and the others where the condition holds. */
    public Marks with(Marks others, Term condition) {
        if (isEmpty() && condition.isOnes()) {
            return others;
        }
        Marks all = this;
        for (Map.Entry<Integer, Term> entry : others.conditions.entrySet()) {
            all = all.with(entry.getKey(), entry.getValue().and(condition));
        }
        return all;
    }

    public Marks map(UnaryOperator<Term> change) {
        if (isEmpty()) {
            return this;
        }
        Map<Integer, Term> changed = new TreeMap<>(conditions);
        changed.replaceAll((mark, condition) -> change.apply(condition));
        changed.values().removeIf(Term::isZero);
        return new Marks(changed);
    }

    public static Marks ite(Term condition, Marks yes, Marks no) {
        if (yes.equals(no)) {
            return yes;
        }
        Map<Integer, Term> merged = new TreeMap<>(yes.conditions);
        merged.putAll(no.conditions);
        Terms terms = condition.terms();
        merged.replaceAll((mark, _) -> condition.ite(yes.has(mark, terms), no.has(mark, terms)));
        return new Marks(merged);
    }

    public Marks only(Predicate<Integer> kept) {
        if (isEmpty() || conditions.keySet().stream().allMatch(kept)) {
            return this;
        }
        Map<Integer, Term> rest = new TreeMap<>(conditions);
        rest.keySet().removeIf(kept.negate());
        return new Marks(rest);
    }
}
