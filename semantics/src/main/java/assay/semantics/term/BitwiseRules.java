package assay.semantics.term;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** NOT, AND and XOR. An OR is a negated AND, so De Morgan's laws need no rule. */
final class BitwiseRules {
    /** Longer lists stay nested: copying them at each step of a long chain would take quadratic time. */
    static final int MOST_FLATTENED = 128;

    private BitwiseRules() {}

    static Term not(Term term) {
        Term negation = term.negation;
        if (negation == null) {
            negation = term.op == Op.NOT ? term.args[0] : term.terms.node(Op.NOT, term.width, term);
            term.negation = negation;
        }
        return negation;
    }

    static Term and(Term left, Term right) {
        if (left.isZero() || right.isOnes() || left.equals(right)) {
            return left;
        } else if (right.isZero() || left.isOnes()) {
            return right;
        }
        return and(List.of(left, right));
    }

    static Term and(List<Term> operands) {
        Term first = operands.getFirst();
        Term[] parts = sorted(Op.AND, operands);
        Term mask = null;
        int count = 0;
        for (Term part : parts) {
            if (part.isConstant()) {
                mask = mask == null ? part : first.terms.node(Op.AND, first.width, mask, part);
            } else if (count == 0 || !parts[count - 1].equals(part)) {
                parts[count++] = part;
            }
        }
        if (count == 0 || (mask != null && mask.isZero())) {
            return Objects.requireNonNull(mask);
        }
        parts = count == parts.length ? parts : Arrays.copyOf(parts, count);
        Term simpler = simpler(parts);
        if (simpler != null) {
            return mask == null ? simpler : and(simpler, mask);
        }
        Term rest = count == 1 ? parts[0] : first.terms.node(Op.AND, first.width, parts);
        return mask == null ? rest : masked(rest, mask);
    }

    /** The AND of these, if one of them says less given the others. */
    private static @Nullable Term simpler(Term[] parts) {
        // The youngest first: it unfolds into older ones, which would else be unfolded once for each path to them.
        for (int i = parts.length - 1; i >= 0; i--) {
            Term simpler = parts[i].op == Op.NOT ? given(parts[i], parts) : parts[i];
            if (!simpler.equals(parts[i])) {
                simpler.terms.work();
                parts[i] = simpler;
                return and(Arrays.asList(parts));
            }
        }
        return null;
    }

    /** One negated operand of an AND, given the others. */
    private static Term given(Term part, Term[] parts) {
        Term denied = part.args[0];
        if (contains(parts, denied)) {
            return part.constant(0);
        }
        if (denied.op != Op.AND) {
            return part;
        }
        int stated = 0;
        for (Term conjunct : denied.args) {
            if (denies(parts, conjunct)) {
                return part.constant(-1);
            }
            stated += contains(parts, conjunct) ? 1 : 0;
        }
        if (stated == 0) {
            return parts.length == 2 ? resolve(part, parts[parts[0].equals(part) ? 1 : 0]) : part;
        }
        List<Term> open = new ArrayList<>(denied.args.length);
        for (Term conjunct : denied.args) {
            if (!contains(parts, conjunct)) {
                open.add(conjunct);
            }
        }
        return open.isEmpty() ? part.constant(0) : and(open).not();
    }

    /** Where two paths meet again, (p and c) or (p and not c) is p. */
    private static Term resolve(Term part, Term other) {
        Term[] mine = part.args[0].args;
        if (other.op != Op.NOT || other.args[0].op != Op.AND || other.args[0].args.length != mine.length) {
            return part;
        }
        Term[] theirs = other.args[0].args;
        List<Term> common = new ArrayList<>();
        for (Term conjunct : mine) {
            if (contains(theirs, conjunct)) {
                common.add(conjunct);
            } else if (!denies(theirs, conjunct)) {
                return part;
            }
        }
        return common.size() == mine.length - 1 ? and(common).not() : part;
    }

    private static Term masked(Term term, Term mask) {
        if (mask.isOnes()) {
            return term;
        }
        BigInteger bits = mask.value();
        if (KnownBits.upperBound(term).andNot(bits).signum() == 0) {
            return term;
        }
        if (bits.bitCount() == bits.bitLength()) {
            return term.extract(0, bits.bitLength()).resize(term.width, false);
        }
        return term.terms.node(Op.AND, term.width, sorted(Op.AND, List.of(term, mask)));
    }

    static Term xor(List<Term> operands) {
        Term first = operands.getFirst();
        BigInteger constant = BigInteger.ZERO;
        List<Term> plain = new ArrayList<>();
        for (Term operand : operands) {
            constant = operand.op == Op.NOT ? constant.not() : constant;
            plain.add(operand.op == Op.NOT ? operand.args[0] : operand);
        }
        List<Term> parts = new ArrayList<>();
        for (Term part : sorted(Op.XOR, plain)) {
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

    /** The operands in order of age, with those of any that is itself this operator in its place. */
    private static Term[] sorted(Op op, List<Term> operands) {
        int size = 0;
        for (int i = 0; i < operands.size(); i++) {
            size += isFlattened(op, operands.get(i)) ? operands.get(i).args.length : 1;
        }
        Term[] flat = new Term[size];
        int count = 0;
        for (int i = 0; i < operands.size(); i++) {
            Term operand = operands.get(i);
            if (isFlattened(op, operand)) {
                System.arraycopy(operand.args, 0, flat, count, operand.args.length);
                count += operand.args.length;
            } else {
                flat[count++] = operand;
            }
        }
        // Mostly a sorted list and a few more.
        if (operands.size() > 2 && size > Integer.SIZE) {
            Arrays.sort(flat);
            return flat;
        }
        for (int i = 1; i < size; i++) {
            Term next = flat[i];
            int at = i;
            for (; at > 0 && flat[at - 1].id > next.id; at--) {
                flat[at] = flat[at - 1];
            }
            flat[at] = next;
        }
        return flat;
    }

    private static boolean isFlattened(Op op, Term operand) {
        return operand.op == op && operand.args.length <= MOST_FLATTENED;
    }

    static Term combine(Op op, List<Term> sorted) {
        Term first = sorted.getFirst();
        return sorted.size() == 1 ? first : first.terms.node(op, first.width, sorted.toArray(new Term[0]));
    }

    /** A complement that was never built cannot be among them. */
    private static boolean denies(Term[] sorted, Term term) {
        Term negation = term.op == Op.NOT ? term.args[0] : term.negation;
        return negation != null && contains(sorted, negation);
    }

    private static boolean contains(Term[] sorted, Term term) {
        int low = 0;
        for (int high = sorted.length - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (sorted[middle].id < term.id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return sorted[low].id == term.id;
    }
}
