package assay.semantics.term;

/** If-then-else. */
final class ChoiceRules {
    private ChoiceRules() {}

    static boolean isConstantChoice(Term term) {
        return term.op == Op.ITE && term.args[1].isConstant() && term.args[2].isConstant();
    }

    /** Whether two different terms are the two sides of a comparison. */
    static boolean compares(Term comparison, Term one, Term other) {
        Term[] sides = comparison.args;
        return sides[0].equals(one) ? sides[1].equals(other) : sides[0].equals(other) && sides[1].equals(one);
    }

    static Term ite(Term condition, Term yes, Term no) {
        if (condition.isConstant() || yes.equals(no)) {
            return condition.isZero() ? no : yes;
        }
        Term extreme = condition.op == Op.NOT
                ? ExtremeRules.normal(condition.args[0], no, yes)
                : ExtremeRules.normal(condition, yes, no);
        return extreme != null ? extreme : plain(condition, yes, no);
    }

    static Term plain(Term condition, Term yes, Term no) {
        if (condition.isConstant() || yes.equals(no)) {
            return condition.isZero() ? no : yes;
        }
        if (condition.op == Op.NOT) {
            return plain(condition.args[0], no, yes);
        }
        if (yes.op == Op.ITE && yes.args[0].equals(condition)) {
            return plain(condition, yes.args[1], no);
        }
        if (no.op == Op.ITE && no.args[0].equals(condition)) {
            return plain(condition, yes, no.args[2]);
        }
        if (condition.op == Op.EQ && compares(condition, yes, no)) {
            return no;
        }
        if (yes.width == 1) {
            if (yes.isOnes() || yes.equals(condition)) {
                return condition.or(no);
            } else if (no.isZero() || no.equals(condition)) {
                return condition.and(yes);
            } else if (yes.isZero()) {
                return condition.not().and(no);
            } else if (no.isOnes()) {
                return condition.implies(yes);
            } else if (yes.equals(no.not())) {
                return condition.xor(no);
            }
        }
        return condition.terms.node(Op.ITE, yes.width, condition, yes, no);
    }
}
