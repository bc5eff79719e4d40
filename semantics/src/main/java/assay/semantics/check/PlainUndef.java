package assay.semantics.check;

import assay.semantics.term.Op;
import assay.semantics.term.Role;
import assay.semantics.term.Term;

/** Finds where a value of the source is undef outright. */
final class PlainUndef {
    private PlainUndef() {}

    /** Where the source is plainly undef it can be anything, with no choice to guess. */
    static Term covers(Term mine, Term theirs) {
        Term free = isUndef(mine, 0);
        return free.isOnes() ? free : free.or(withoutUndef(mine, 0).eq(theirs));
    }

    private static Term isUndef(Term bits, int depth) {
        if (splits(bits, depth)) {
            return bits.arg(0).ite(isUndef(bits.arg(1), depth + 1), isUndef(bits.arg(2), depth + 1));
        }
        if (bits.op() == Op.CONCAT && bits.has(Role.SOURCE_UNDEF)) {
            return bits.terms()
                    .bool(isUndef(bits.arg(0), depth)
                                    .and(isUndef(bits.arg(1), depth))
                                    .isOnes()
                            && !bits.arg(0).equals(bits.arg(1))
                            && (bits.arg(1).op() != Op.CONCAT
                                    || !bits.arg(0).equals(bits.arg(1).arg(0))));
        }
        if (bits.op() == Op.ADD
                && bits.args().stream().filter(Term::hasSourceChoice).count() == 1) {
            return bits.terms()
                    .any(bits.args().stream()
                            .map(part -> isUndef(part, depth + 1))
                            .toList());
        }
        Term whole = bits.op() == Op.EXTRACT ? bits.arg(0) : bits;
        return bits.terms().bool(whole.isVariable() && whole.has(Role.SOURCE_UNDEF));
    }

    private static Term withoutUndef(Term bits, int depth) {
        if (bits.op() == Op.ADD
                && bits.args().stream().filter(Term::hasSourceChoice).count() == 1) {
            return bits.args().stream()
                    .map(part -> withoutUndef(part, depth + 1))
                    .reduce(Term::add)
                    .orElseThrow();
        }
        if (!splits(bits, depth)) {
            return bits;
        }
        Term yes = withoutUndef(bits.arg(1), depth + 1);
        Term no = withoutUndef(bits.arg(2), depth + 1);
        return isUndef(bits.arg(1), depth + 1).isOnes()
                ? no
                : isUndef(bits.arg(2), depth + 1).isOnes() ? yes : bits.arg(0).ite(yes, no);
    }

    private static boolean splits(Term bits, int depth) {
        return depth < 6
                && bits.op() == Op.ITE
                && bits.has(Role.SOURCE_UNDEF)
                && !bits.arg(0).has(Role.SOURCE_UNDEF);
    }
}
