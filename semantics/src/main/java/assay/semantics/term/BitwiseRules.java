package assay.semantics.term;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** NOT, AND and XOR. An OR is a negated AND, so De Morgan's laws need no rule. */
final class BitwiseRules {
    /** Longer lists stay nested: copying them at each step of a long chain would take quadratic time. */
    static final int MOST_FLATTENED = 128;

    private BitwiseRules() {}

    static Term not(Term term) {
        return term.op == Op.NOT ? term.args[0] : term.terms.node(Op.NOT, term.width, term);
    }

    static Term and(List<Term> operands) {
        Term first = operands.getFirst();
        List<Term> parts = new ArrayList<>();
        Term mask = null;
        for (Term operand : flatten(Op.AND, operands)) {
            if (operand.isZero()) {
                return operand;
            } else if (!operand.isConstant()) {
                parts.add(operand);
            } else {
                mask = mask == null ? operand : first.constant(mask.value().and(operand.value()));
            }
        }
        if (parts.isEmpty()) {
            return Objects.requireNonNull(mask);
        }
        parts = sortedSet(parts);
        for (int i = 0; i < parts.size(); i++) {
            Term simpler = given(parts.get(i), parts);
            if (!simpler.equals(parts.get(i))) {
                parts.set(i, simpler);
                if (mask != null) {
                    parts.add(mask);
                }
                return and(parts);
            }
        }
        Term rest = combine(Op.AND, parts);
        return mask == null ? rest : masked(rest, mask);
    }

    /** One operand of an AND, given the others. */
    private static Term given(Term part, List<Term> parts) {
        if (part.op != Op.NOT) {
            return part;
        }
        Term denied = part.args[0];
        if (contains(parts, denied)) {
            return part.constant(0);
        }
        if (denied.op != Op.AND) {
            return part;
        }
        List<Term> open = new ArrayList<>();
        for (Term conjunct : denied.args) {
            if (contains(parts, conjunct.not())) {
                return part.constant(-1);
            }
            if (!contains(parts, conjunct)) {
                open.add(conjunct);
            }
        }
        if (open.size() < denied.args.length) {
            return open.isEmpty() ? part.constant(0) : and(open).not();
        }
        return parts.size() == 2 ? resolve(part, parts.get(parts.getFirst().equals(part) ? 1 : 0)) : part;
    }

    /** Where two paths meet again, (p and c) or (p and not c) is p. */
    private static Term resolve(Term part, Term other) {
        Term[] mine = part.args[0].args;
        if (other.op != Op.NOT || other.args[0].op != Op.AND || other.args[0].args.length != mine.length) {
            return part;
        }
        List<Term> theirs = Arrays.asList(other.args[0].args);
        List<Term> common = new ArrayList<>();
        for (Term conjunct : mine) {
            if (contains(theirs, conjunct)) {
                common.add(conjunct);
            } else if (!contains(theirs, conjunct.not())) {
                return part;
            }
        }
        return common.size() == mine.length - 1 ? and(common).not() : part;
    }

    private static Term masked(Term term, Term mask) {
        BigInteger bits = mask.value();
        if (mask.isZero()) {
            return mask;
        }
        if (KnownBits.upperBound(term).andNot(bits).signum() == 0) {
            return term;
        }
        if (bits.bitCount() == bits.bitLength()) {
            return term.extract(0, bits.bitLength()).resize(term.width, false);
        }
        List<Term> parts = flatten(Op.AND, List.of(term, mask));
        return combine(Op.AND, sortedSet(parts));
    }

    static Term xor(List<Term> operands) {
        Term first = operands.getFirst();
        BigInteger constant = BigInteger.ZERO;
        List<Term> plain = new ArrayList<>();
        for (Term operand : operands) {
            constant = operand.op == Op.NOT ? constant.not() : constant;
            plain.add(operand.op == Op.NOT ? operand.args[0] : operand);
        }
        List<Term> sorted = flatten(Op.XOR, plain);
        Collections.sort(sorted);
        List<Term> parts = new ArrayList<>();
        for (Term part : sorted) {
            if (part.isConstant()) {
                constant = constant.xor(part.value());
            } else if (!parts.isEmpty() && parts.getLast().equals(part)) {
                parts.removeLast();
            } else {
                parts.add(part);
            }
        }
        if (parts.isEmpty()) {
            return first.constant(constant);
        }
        // Of a constant and its complement, the even one is kept inside.
        boolean negated = constant.testBit(0);
        Term inside = first.constant(negated ? constant.not() : constant);
        if (!inside.isZero()) {
            parts.add(inside);
            Collections.sort(parts);
        }
        return negated ? combine(Op.XOR, parts).not() : combine(Op.XOR, parts);
    }

    static List<Term> flatten(Op op, List<Term> operands) {
        List<Term> flat = new ArrayList<>();
        for (Term operand : operands) {
            if (operand.op == op && operand.args.length <= MOST_FLATTENED) {
                Collections.addAll(flat, operand.args);
            } else {
                flat.add(operand);
            }
        }
        return flat;
    }

    static Term combine(Op op, List<Term> sorted) {
        Term first = sorted.getFirst();
        return sorted.size() == 1 ? first : first.terms.node(op, first.width, sorted.toArray(new Term[0]));
    }

    private static List<Term> sortedSet(List<Term> parts) {
        Collections.sort(parts);
        List<Term> distinct = new ArrayList<>(parts.size());
        for (Term part : parts) {
            if (distinct.isEmpty() || !distinct.getLast().equals(part)) {
                distinct.add(part);
            }
        }
        return distinct;
    }

    private static boolean contains(List<Term> sorted, Term term) {
        return Collections.binarySearch(sorted, term) >= 0;
    }
}
