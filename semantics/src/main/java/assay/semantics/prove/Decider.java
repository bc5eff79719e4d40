package assay.semantics.prove;

import assay.semantics.smt.Answer;
import assay.semantics.smt.Solver;
import assay.semantics.term.Budget;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Graph;
import assay.semantics.term.Point;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Role;
import assay.semantics.term.Sampler;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides quantifier-free formulas by the cheapest method that works. One serves all formulas of a graph. */
public final class Decider {

    public static final String NO_DIFFERENCE = "no test found a difference";

    /** In operations of the evaluator, each about 2 ns: less than starting a query takes. */
    private static final long CHEAP = 1 << 19;

    private static final long THOROUGH = 1 << 26;

    private final Solver solver;
    private final Terms terms;
    private final List<List<Term>> impossible = new ArrayList<>();
    private final Set<List<Object>> impossibleForms = new HashSet<>();
    private final Set<Term> sampled = new HashSet<>();
    private int tooCoarse;
    private Tier reached = Tier.SAME;

    /** Gives what holds of the things that some terms mention. */
    @FunctionalInterface
    public interface Theory {
        Theory NONE = _ -> List.of();

        List<Term> facts(List<Term> graph);
    }

    public Decider(Solver solver, Terms terms) {
        this.solver = solver;
        this.terms = terms;
    }

    /** The last tier that any formula has needed. */
    public Tier reached() {
        return reached;
    }

    void reach(Tier tier) {
        reached = tier.compareTo(reached) > 0 ? tier : reached;
    }

    /** Whether the assumption can hold together with any of the cases. */
    public Answer decide(Term assumption, List<Term> cases, Theory theory, boolean solves, Budget budget) {
        Term given = Propagation.simplify(assumption);
        Rewriter known = Propagation.given(given);
        Set<Term> open = new LinkedHashSet<>();
        for (Term each : cases) {
            open.add(known.apply(each));
        }
        open.removeIf(Term::isZero);
        Term whole = Propagation.simplify(given.and(terms.any(List.copyOf(open))));
        if (whole.isZero()) {
            return Answer.UNSATISFIABLE;
        }
        if (isImpossible(whole) || isAbsurd(whole)) {
            return Answer.UNSATISFIABLE;
        }
        if (sampled.add(whole) && find(whole, theory) instanceof Point point) {
            return new Answer.Satisfied(point);
        }
        List<Term> parts = new ArrayList<>();
        List<Term> easy = new ArrayList<>();
        Set<List<Object>> forms = new HashSet<>();
        for (Term each : open) {
            Term part = Propagation.simplify(Abstraction.relevant(given, each).and(each));
            if (!isImpossible(part)
                    && !(enumerate(part, CHEAP / 16) instanceof Answer.Unsatisfiable)
                    && !isAbsurd(part)) {
                (Graph.order(List.of(each)).stream().anyMatch(Abstraction::isHard) ? parts : easy).add(each);
                forms.add(Abstraction.upToNames(Graph.order(List.of(part))));
            }
        }
        if (!solves) {
            return parts.isEmpty() && easy.isEmpty() ? Answer.UNSATISFIABLE : new Answer.Unknown(NO_DIFFERENCE);
        }
        // Small questions go in one query, since each has its cost.
        boolean together = easy.size() > 1 && Graph.order(easy).size() < 600 && forms.size() * 2 > easy.size();
        parts.addAll(0, together ? List.of(terms.any(easy)) : easy);
        Answer answer = Answer.UNSATISFIABLE;
        for (int i = 0; i < parts.size(); i++) {
            Term part = Propagation.simplify(
                    Abstraction.relevant(given, parts.get(i)).and(parts.get(i)));
            Answer own = solve(
                    part,
                    Propagation.simplify(given.and(parts.get(i))),
                    theory,
                    i + 1 == parts.size() ? budget : budget.share(0.7));
            if (own instanceof Answer.Satisfied) {
                return own;
            }
            answer = own instanceof Answer.Unknown ? own : answer;
        }
        return answer;
    }

    private boolean isImpossible(Term formula) {
        if (formula.isZero()) {
            return true;
        }
        if (impossible.isEmpty()) {
            return false;
        }
        Term plain = Propagation.simplify(Abstraction.singleUses(formula));
        Set<Term> conjuncts = new HashSet<>(plain.conjuncts());
        return plain.isZero()
                || impossible.stream().anyMatch(conjuncts::containsAll)
                || impossibleForms.contains(Abstraction.upToNames(Graph.order(List.of(plain))));
    }

    private boolean isAbsurd(Term formula) {
        return Skeleton.isImpossible(formula) && remember(formula, true) != null;
    }

    /** A proof that needed no fact holds under any other names too. */
    private Answer remember(Term formula, boolean general) {
        impossible.add(formula.conjuncts());
        if (general) {
            impossibleForms.add(Abstraction.upToNames(Graph.order(List.of(formula))));
        }
        return Answer.UNSATISFIABLE;
    }

    private @Nullable Answer enumerate(Term formula, long operations) {
        Answer answer = Enumeration.decide(formula, new Evaluator(List.of(formula)), operations);
        return answer instanceof Answer.Unsatisfiable ? remember(formula, true) : answer;
    }

    /** A sample at which the formula holds, or null. */
    public @Nullable Point find(Term formula, Theory theory) {
        reach(Tier.EVALUATION);
        return Sampling.find(formula, () -> facts(formula, theory));
    }

    public Term withFacts(Term formula, Theory theory) {
        return formula.and(terms.all(facts(formula, theory)));
    }

    /** All facts about a formula, and about those facts. */
    public List<Term> facts(Term formula, Theory theory) {
        List<Term> roots = new ArrayList<>(terms.pinned());
        roots.add(formula);
        List<Term> facts = List.of();
        for (int round = 0; round < 3; round++) {
            List<Term> more = theory.facts(
                    Graph.order(Stream.concat(roots.stream(), facts.stream()).toList()));
            if (more.size() == facts.size()) {
                break;
            }
            facts = more;
        }
        return facts;
    }

    /** Asks the solver only if there is more to the formula than booleans, and no sample satisfies it. */
    private boolean isImpossible(Term coarse, Budget budget) {
        if (Skeleton.isImpossible(coarse)) {
            return true;
        }
        List<Term> graph = Graph.order(List.of(coarse));
        if (graph.stream().allMatch(term -> term.width() <= 1 || term.arity() == 0)
                || Sampling.find(coarse, List::of) != null) {
            return false;
        }
        // Once it has proved too coarse for one formula, it mostly is for the others.
        Answer answer = tooCoarse > 1 ? null : solver.query(coarse).solve(budget);
        tooCoarse += answer instanceof Answer.Satisfied ? 1 : 0;
        return answer instanceof Answer.Unsatisfiable;
    }

    /** Proves the part if it can. A model of it is then extended to the whole, which implies it. */
    private Answer solve(Term part, Term whole, Theory theory, Budget budget) {
        if (isImpossible(part)) {
            return Answer.UNSATISFIABLE;
        }
        Term known = terms.all(facts(part, theory));
        if (!known.isOnes() && Skeleton.isImpossible(Propagation.simplify(part.and(known)))) {
            return remember(part, false);
        }
        if (known.conjuncts().size() > 60 || !Abstraction.isLinear(part)) {
            known = terms.bool(true);
        }
        Answer answer = solve(part, known, budget);
        if (!(answer instanceof Answer.Satisfied)) {
            return answer instanceof Answer.Unsatisfiable ? remember(part, known.isOnes()) : answer;
        }
        List<Term> facts = facts(whole, theory);
        Point likely = terms.pin() != null
                ? terms.pin()
                : new Sampler(List.of()).points(0, 1).getFirst();
        Term formula = whole;
        for (int round = 0; answer instanceof Answer.Satisfied(Point model); round++) {
            Point point = terms.pin() == null
                    ? likely.with(model, _ -> true)
                    : likely.with(model, symbol -> symbol.role() != Role.INPUT);
            List<Term> wanted = new ArrayList<>(facts);
            wanted.add(whole);
            Evaluator.Table table = new Evaluator(wanted).run(List.of(point));
            List<Term> broken = wanted.stream()
                    .filter(fact -> !table.column(fact).isTrue(0))
                    .toList();
            if (broken.isEmpty()) {
                return new Answer.Satisfied(point);
            }
            if (round == 3 || terms.pin() != null) {
                return new Answer.Unknown("the solver's counterexample did not hold up");
            }
            Point mended = round == 0 ? mend(likely, model, terms.all(wanted)) : null;
            if (mended != null) {
                return new Answer.Satisfied(mended);
            }
            formula = formula.and(terms.all(round == 0 && facts.size() > 40 ? broken : facts));
            answer = solveExactly(Propagation.simplify(formula), terms.bool(true), budget);
        }
        return answer instanceof Answer.Unsatisfiable ? remember(whole, false) : answer;
    }

    /** A solver places objects at will. Where that was not the point, their likely places do as well. */
    private static @Nullable Point mend(Point likely, Point model, Term wanted) {
        Point mended = likely.with(model, symbol -> !(symbol.shape() instanceof Shape.Deliberate));
        return mended.holds(wanted) ? mended : null;
    }

    private Answer solve(Term formula, Term known, Budget budget) {
        if (formula.isZero()) {
            return Answer.UNSATISFIABLE;
        }
        Answer answer = Enumeration.decide(formula, new Evaluator(List.of(formula)), 4 * CHEAP);
        if (answer != null) {
            return answer;
        }
        reach(Tier.SOLVER);
        Term coarse = Abstraction.coarse(formula);
        if (coarse != null && isImpossible(Propagation.simplify(coarse), budget.share(0.25))) {
            return Answer.UNSATISFIABLE;
        }
        return solveExactly(formula, known, budget);
    }

    private Answer solveExactly(Term formula, Term known, Budget budget) {
        Solver.Query query = solver.query(formula);
        Answer answer = query.glance(budget);
        if (answer != null) {
            return answer;
        }
        if (Abstraction.isLinear(formula)) {
            answer = solver.estimate(formula.and(known), budget.share(0.15));
            if (answer instanceof Answer.Unsatisfiable
                    || (answer instanceof Answer.Satisfied(Point model) && model.holds(formula))) {
                return answer;
            }
        }

        answer = Enumeration.decide(formula, new Evaluator(List.of(formula)), THOROUGH);
        return answer != null ? answer : query.solve(budget);
    }
}
