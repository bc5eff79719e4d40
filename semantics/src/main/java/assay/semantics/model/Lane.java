package assay.semantics.model;

import assay.semantics.term.Role;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One scalar of a value, or one byte of memory. Its bits mean nothing where it is poison.
 *
 * @param origin the object that a pointer belongs to, by its number in {@link Origin}; null for a number
 * @param via the parameters that a pointer is based on
 */
public record Lane(Term bits, Term poison, @Nullable Term origin, Marks via) {
    public static Lane of(Term bits, Term poison) {
        return new Lane(bits, poison, null, Marks.NONE);
    }

    public static Lane of(Term bits) {
        return of(bits, bits.terms().bool(false));
    }

    public static Lane poison(Terms terms, int width) {
        return of(terms.constant(width, 0), terms.bool(true));
    }

    public int width() {
        return bits.width();
    }

    public Term object() {
        return origin == null ? Origin.of(bits.terms(), Origin.NUMBER) : origin;
    }

    public Lane withBits(Term changed) {
        return new Lane(changed, poison, origin, via);
    }

    public Lane withOrigin(@Nullable Term changed, Marks changedVia) {
        return new Lane(bits, poison, changed, changedVia);
    }

    public Lane withPoison(Term changed) {
        return new Lane(bits, changed, origin, via);
    }

    public Lane poisonIf(Term condition) {
        return condition.isZero() ? this : withPoison(poison.or(condition));
    }

    public boolean has(Role role) {
        return bits.has(role) || poison.has(role) || (origin != null && origin.has(role));
    }

    public Lane map(UnaryOperator<Term> change) {
        return new Lane(
                change.apply(bits),
                change.apply(poison),
                origin == null ? null : change.apply(origin),
                via.map(change));
    }

    public static Lane ite(Term condition, Lane yes, Lane no) {
        if (condition.isConstant() || yes.equals(no)) {
            return condition.isZero() ? no : yes;
        }
        Term poison = condition.ite(yes.poison, no.poison);
        if (yes.poison.isOnes() || no.poison.isOnes()) {
            return (yes.poison.isOnes() ? no : yes).withPoison(poison);
        }
        Term origin = yes.origin == null && no.origin == null ? null : condition.ite(yes.object(), no.object());
        return new Lane(condition.ite(yes.bits, no.bits), poison, origin, Marks.ite(condition, yes.via, no.via));
    }

    public static List<Lane> ite(Term condition, List<Lane> yes, List<Lane> no) {
        List<Lane> lanes = new ArrayList<>(yes.size());
        for (int i = 0; i < yes.size(); i++) {
            lanes.add(ite(condition, yes.get(i), no.get(i)));
        }
        return lanes;
    }
}
