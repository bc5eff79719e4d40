package assay.semantics.prove;

import assay.semantics.term.Op;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Role;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The terms worth trying for each choice of the source. */
final class Candidates {
    private static final int MOST = 40;

    private final List<Term> graph;
    private final Rewriter current;
    private final Map<Term, Set<Term>> solved = new HashMap<>();
    private final Set<List<Term>> visited = new HashSet<>();

    /** Solves each comparison for each choice in it, with the other choices as they are guessed now. */
    Candidates(List<Term> graph, Map<Term, Term> guess) {
        this.graph = graph;
        this.current = Rewriter.replacing(guess);
        for (Term term : graph.reversed()) {
            boolean compares = term.op() == Op.EQ || term.op() == Op.ULT || term.op() == Op.SLT;
            if (term.hasSourceChoice() && (compares || (term.op() == Op.XOR && term.width() == 1))) {
                if (!compares) {
                    want(term, term.constant(0));
                    want(term, term.constant(1));
                }
                for (int i = 0; compares && i < 2; i++) {
                    Term other = term.arg(i).hasSourceChoice() ? current.apply(term.arg(1 - i)) : null;
                    if (other != null) {
                        want(term.arg(i), other);
                        want(term.arg(i), other.add(i == 0 && term.op() != Op.EQ ? -1 : 1));
                    }
                }
            }
        }
    }

    /** A choice that is made once cannot wait for what the target picks at each use. */
    static boolean allows(Term variable, Term candidate) {
        return variable.symbol().role() == Role.SOURCE_UNDEF
                || !(candidate.has(Role.TARGET_UNDEF) || candidate.has(Role.WITNESS));
    }

    /** An address has to be valid, and only its hints are known to be. */
    static boolean isAddress(Term variable) {
        return variable.symbol().hints().size() != 1;
    }

    /** The first solution for each choice that has one. */
    Map<Term, Term> solved(List<Term> variables) {
        Map<Term, Term> first = new HashMap<>();
        for (Term variable : variables) {
            solved.getOrDefault(variable, Set.of()).stream()
                    .findFirst()
                    .filter(value -> !isAddress(variable) && allows(variable, value))
                    .ifPresent(value -> first.put(variable, value));
        }
        // A NaN on the way to a result is best chosen as the result is.
        for (Term variable : variables) {
            variables.stream()
                    .filter(other -> first.containsKey(other)
                            && other.symbol().hints().equals(variable.symbol().hints())
                            && variable.width() > 1
                            && allows(variable, first.get(other)))
                    .findFirst()
                    .ifPresent(other -> first.putIfAbsent(variable, first.get(other)));
        }
        return first;
    }

    List<Term> of(Term variable) {
        if (isAddress(variable)) {
            return variable.symbol().hints();
        }
        Set<Term> all = new LinkedHashSet<>();
        Term hint = variable.symbol().hints().getFirst();
        graph.stream()
                .filter(term -> term.isVariable()
                        && !term.hasSourceChoice()
                        && term.symbol().hints().contains(hint))
                .limit(MOST / 2)
                .forEach(all::add);
        all.add(hint);
        solved.getOrDefault(variable, Set.of()).stream().limit(MOST / 3).forEach(all::add);
        all.addAll(List.of(
                variable.constant(0),
                variable.constant(-1),
                variable.constant(1),
                variable.signedMin(),
                variable.signedMax()));
        for (Term term : graph.reversed()) {
            if (all.size() < MOST
                    && term.width() == variable.width()
                    && !term.hasSourceChoice()
                    && (term.width() > 1 || term.isVariable())) {
                all.add(term);
            }
        }
        Rewriter settling = Rewriter.ofVariables(
                Role.TARGET_UNDEF, undef -> undef.symbol().hints().getFirst());
        return all.stream()
                .map(term -> allows(variable, term) ? term : settling.apply(term))
                .filter(term -> allows(variable, term))
                .distinct()
                .toList();
    }

    /** Finds values of the choices in a term that are likely to give it a value. */
    private void want(Term term, Term value) {
        if (!term.hasSourceChoice() || visited.size() > 2_000 || !visited.add(List.of(term, value))) {
            return;
        }
        if (term.isVariable()) {
            solved.computeIfAbsent(term, _ -> new LinkedHashSet<>()).add(value);
        }
        for (int i = 0; i < term.arity(); i++) {
            Term part = term.arg(i).hasSourceChoice() ? operand(term, i, value) : null;
            if (part != null) {
                want(term.arg(i), part);
            }
        }
    }

    private @Nullable Term operand(Term term, int index, Term value) {
        Term arg = term.arg(index);
        return switch (term.op()) {
            case ITE -> index == 0 ? current.apply(term.arg(1)).eq(value) : value;
            case NOT -> value.not();
            case ADD -> value.sub(current.apply(term)).add(current.apply(arg));
            case XOR -> value.xor(current.apply(term)).xor(current.apply(arg));
            case AND, UREM, SREM -> value;
            case MUL -> term.arg(0).isConstant() ? divided(value, term.arg(0).value()) : value;
            case UDIV, SDIV -> index == 0 ? value.mul(current.apply(term.arg(1))) : value.constant(1);
            case SHL -> index == 0 ? value.apply(Op.LSHR, current.apply(term.arg(1))) : value.constant(0);
            case LSHR, ASHR -> index == 0 ? value.apply(Op.SHL, current.apply(term.arg(1))) : value.constant(0);
            case CONCAT -> value.extract(index == 0 ? term.arg(1).width() : 0, arg.width());
            case SEXT -> value.extract(0, arg.width());
            case EXTRACT -> {
                Term mask = value.constant(-1).resize(arg.width(), false).apply(Op.SHL, arg.constant(term.low()));
                Term whole =
                        solved.getOrDefault(arg, Set.of()).stream().findFirst().orElse(current.apply(arg));
                // The slices of one choice add up to one solution.
                solved.getOrDefault(arg, new HashSet<>()).remove(whole);
                yield whole.and(mask.not())
                        .or(value.resize(arg.width(), false).apply(Op.SHL, arg.constant(term.low())));
            }
            case FLOAT -> arg.width() == value.width() ? value : null;
            case REVERSE -> value.apply(Op.REVERSE);
            case EQ -> current.apply(term.arg(1 - index)).add(value.not().resize(arg.width(), false));
            case ULT, SLT -> {
                Term least = term.op() == Op.SLT ? arg.signedMin() : arg.constant(0);
                yield index == 0 ? value.ite(least, least.not()) : value.ite(least.not(), least);
            }

            default -> null;
        };
    }

    private static Term divided(Term value, BigInteger factor) {
        int zeros = factor.getLowestSetBit();
        BigInteger inverse = factor.shiftRight(zeros).modInverse(BigInteger.ONE.shiftLeft(value.width()));
        return value.apply(Op.LSHR, value.constant(zeros)).mul(value.constant(inverse));
    }
}
