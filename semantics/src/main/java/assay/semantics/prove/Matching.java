package assay.semantics.prove;

import assay.semantics.model.Unsupported;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Graph;
import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.Role;
import assay.semantics.term.Sampler;
import assay.semantics.term.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The first guess at the source's choices. Wherever the source and the target compute alike, the source chooses as
 * the target does.
 */
final class Matching {
    private static final int MOST_SIGNED = 5_000;
    private static final int MOST_WORK = 200_000;

    private final Map<Term, Long> shapes = new HashMap<>();
    private final Map<Long, List<Term>> targets = new HashMap<>();
    private final Map<Term, Term> guess = new HashMap<>();
    private final Map<Term, Term> matched = new HashMap<>();
    private final Set<Term> taken = new HashSet<>();

    private final Map<Term, Long> signatures = new HashMap<>();
    private final Map<Long, List<Term>> twins = new HashMap<>();
    private final Map<Term, Inside> insides = new HashMap<>();
    private int work;

    /** The target's terms below one of them, outermost first. */
    private record Inside(Map<Long, List<Term>> byShape, Map<@Nullable Long, List<Term>> bySignature) {}

    private Matching() {}

    /** A term for each choice of the source in these formulas.  */
    static Map<Term, Term> guess(List<Term> formulas) {
        Matching matching = new Matching();
        List<Term> graph = Graph.order(formulas, term -> term.hasSourceChoice() || isTargets(term));
        graph.forEach(matching::index);
        matching.sign(graph);
        List<Term> own = new ArrayList<>(graph);
        own.removeIf(term -> !term.hasSourceChoice());
        Map<Term, Integer> sizes = new HashMap<>();
        for (Term term : own) {
            sizes.put(
                    term,
                    Math.min(
                            1 << 20,
                            1
                                    + term.args().stream()
                                            .mapToInt(arg -> sizes.getOrDefault(arg, 0))
                                            .sum()));
        }
        own.sort(Comparator.comparingInt((Term term) -> -sizes.getOrDefault(term, 0)));
        for (Term term : own) {
            boolean sides = term.op() == Op.EQ
                    && term.arg(0).hasSourceChoice() != term.arg(1).hasSourceChoice();
            if (sides) {
                int mine = term.arg(0).hasSourceChoice() ? 0 : 1;
                if (isTargets(term.arg(1 - mine))) {
                    matching.follow(term.arg(mine), term.arg(1 - mine), new HashSet<>());
                }
            }
            matching.match(term);
        }
        for (Term term : own) {
            if (term.isVariable() && !matching.guess.containsKey(term)) {
                if (term.symbol().hints().isEmpty()) {
                    throw new Unsupported("the address of an allocation whose size is frozen");
                }
                matching.guess.put(term, term.symbol().hints().getFirst());
            }
        }
        return matching.guess;
    }

    private static boolean isTargets(Term term) {
        return term.has(Role.TARGET_CHOICE) || term.has(Role.TARGET_UNDEF);
    }

    /** The same for two terms that differ only in which choices they hold. */
    private void index(Term term) {
        long shape = term.op().ordinal() * 1_000_003L + term.width() * 1009L + term.low();
        if (term.isVariable()) {
            List<Term> hints = term.symbol().hints();
            shape += hints.isEmpty() || isTargets(hints.getFirst())
                    ? -term.hashCode()
                    : hints.getFirst().hashCode() * 31L;
        } else if (term.op() == Op.APPLY) {
            shape += term.symbol().hashCode() * 7919L;
        }
        for (int i = 0; i < term.arity(); i++) {
            shape += Sampler.mix(shape(term.arg(i)) + (commutes(term) ? 0 : i));
        }
        shapes.put(term, Sampler.mix(shape));
        if (!term.hasSourceChoice()) {
            targets.computeIfAbsent(shape(term), _ -> new ArrayList<>()).add(term);
        }
    }

    private long shape(Term term) {
        return shapes.getOrDefault(term, (long) term.hashCode());
    }

    private static boolean commutes(Term term) {
        return switch (term.op()) {
            case AND, XOR, ADD, MUL, EQ, UMUL_OVERFLOWS, SMUL_OVERFLOWS -> true;
            default -> false;
        };
    }

    private void match(Term term) {
        if (matched.containsKey(term)) {
            return;
        }
        Term best = null;
        int most = Integer.MIN_VALUE;
        List<Term> alike = targets.getOrDefault(shape(term), List.of());
        for (Term candidate : alike.subList(0, Math.min(alike.size(), 64))) {
            int score = alike.size() == 1 ? 0 : 2 * agreement(term, candidate, 4) - (taken.contains(candidate) ? 1 : 0);
            if (score > most) {
                best = candidate;
                most = score;
            }
        }
        if (best != null) {
            unify(term, best);
        } else if (!isTargets(term) && term.width() > 1) {
            Term twin =
                    choose(twins.getOrDefault(signatures.get(term), List.of()).reversed());
            if (twin != null) {
                follow(term, twin, new HashSet<>());
            }
        }
    }

    /** Gives terms that have the same values, when every choice is at its fallback, the same signature. */
    private void sign(List<Term> graph) {
        List<Term> variables = graph.stream()
                .filter(term -> term.isVariable() && term.symbol().hints().size() == 1)
                .toList();
        if (graph.size() > MOST_SIGNED || variables.isEmpty()) {
            return;
        }
        Evaluator evaluator = new Evaluator(graph);
        List<Point> points = new Sampler(evaluator.graph()).points(0, 24);
        Evaluator.Table hints = new Evaluator(variables.stream()
                        .map(variable -> variable.symbol().hints().getFirst())
                        .toList())
                .run(points);
        Evaluator.Table table = evaluator.run(
                points,
                variables.stream()
                        .collect(Collectors.toMap(
                                variable -> variable,
                                variable ->
                                        hints.column(variable.symbol().hints().getFirst()))),
                null);
        for (Term term : graph) {
            signatures.put(term, table.column(term).signature());
            if (!term.hasSourceChoice()) {
                twins.computeIfAbsent(signatures.get(term), _ -> new ArrayList<>())
                        .add(term);
            }
        }
    }

    private @Nullable Term choose(List<Term> candidates) {
        for (Term candidate : candidates) {
            if (!taken.contains(candidate)) {
                return candidate;
            }
        }
        return candidates.isEmpty() ? null : candidates.getFirst();
    }

    /** Matches the parts of a term with those of one that computes the same in another way. */
    private void follow(Term term, Term within, Set<Term> visited) {
        if (!term.hasSourceChoice()
                || matched.containsKey(term)
                || !visited.add(term)
                || (work += term.arity()) > MOST_WORK) {
            return;
        }
        Inside inside = insides.computeIfAbsent(within, this::inside);
        Term alike =
                shape(within) == shape(term) ? within : choose(inside.byShape.getOrDefault(shape(term), List.of()));
        if (alike != null) {
            unify(term, alike);
            return;
        }
        Term twin = Objects.equals(signatures.get(within), signatures.get(term))
                ? within
                : choose(inside.bySignature.getOrDefault(signatures.get(term), List.of()));
        if (twin != null) {
            taken.add(twin);
        }
        Term near = twin == null || (term.width() == 1 && twin.width() > 1) ? within : twin;
        Map<@Nullable Long, Deque<Term>> free = new HashMap<>();
        for (Term arg : near.op() == term.op() ? near.args() : List.<Term>of()) {
            free.computeIfAbsent(signatures.get(arg), _ -> new ArrayDeque<>()).add(arg);
        }
        for (Term arg : term.args()) {
            Term partner =
                    free.get(signatures.get(arg)) instanceof Deque<Term> left && !left.isEmpty() ? left.remove() : near;
            follow(arg, isTargets(partner) ? partner : near, visited);
        }
    }

    private Inside inside(Term root) {
        Inside inside = new Inside(new HashMap<>(), new HashMap<>());
        for (Term term : Graph.order(List.of(root), Matching::isTargets).reversed()) {
            work++;
            inside.byShape.computeIfAbsent(shape(term), _ -> new ArrayList<>()).add(term);
            inside.bySignature
                    .computeIfAbsent(signatures.get(term), _ -> new ArrayList<>())
                    .add(term);
        }
        return inside;
    }

    /** How well a candidate suits what is matched already. */
    private int agreement(Term term, Term candidate, int depth) {
        Term known = matched.get(term);
        if (known != null || depth == 0 || !term.hasSourceChoice()) {
            return known == null ? 0 : known.equals(candidate) ? 1 : -1;
        }
        int sum = 0;
        List<Term> partners = partners(term, candidate);
        for (int i = 0; i < partners.size(); i++) {
            sum += agreement(term.arg(i), partners.get(i), depth - 1);
        }
        return sum;
    }

    private void unify(Term term, Term candidate) {
        if (!term.hasSourceChoice() || matched.containsKey(term) || term.width() != candidate.width()) {
            return;
        }
        matched.put(term, candidate);
        taken.add(candidate);
        if (term.isVariable() && Candidates.allows(term, candidate)) {
            guess.put(term, candidate);
        }
        List<Term> partners = partners(term, candidate);
        for (int i = 0; i < partners.size(); i++) {
            unify(term.arg(i), partners.get(i));
        }
    }

    /** The candidate's operands, in the order of the term's. */
    private List<Term> partners(Term term, Term candidate) {
        if (term.arity() != candidate.arity() || !commutes(term)) {
            return term.arity() == candidate.arity() ? candidate.args() : List.of();
        }
        List<Term> free = new ArrayList<>(candidate.args());
        Term[] partners = new Term[term.arity()];
        for (int i = 0; i < partners.length; i++) {
            Term known = matched.get(term.arg(i));
            if (known != null && free.remove(known)) {
                partners[i] = known;
            }
        }
        for (int i = 0; i < partners.length; i++) {
            long shape = shape(term.arg(i));
            if (partners[i] == null) {
                partners[i] = free.stream()
                        .filter(arg -> shape(arg) == shape)
                        .findFirst()
                        .orElse(free.getFirst());
                free.remove(partners[i]);
            }
        }
        return List.of(partners);
    }
}
