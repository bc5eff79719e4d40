package assay.semantics.prove;

import static org.assertj.core.api.Assertions.assertThat;

import assay.semantics.smt.Answer;
import assay.semantics.smt.Solver;
import assay.semantics.term.Budget;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Graph;
import assay.semantics.term.Point;
import assay.semantics.term.RandomTerms;
import assay.semantics.term.Role;
import assay.semantics.term.Sampler;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DeciderTest {
    @Test
    void solvesForWhatAPinLeavesOpen() {
        Terms terms = new Terms(Budget.of(Duration.ofSeconds(30)));
        terms.pin(Point.origin());
        Term choice = terms.variable("choice", 8, Role.TARGET_UNDEF, Shape.NUMBER, List.of());
        Term wanted =
                terms.apply(terms.function("memory", 8, Shape.NUMBER), choice).eq(7);
        try (Solver solver = new Solver()) {
            assertThat(solver.query(wanted).solve(terms.budget())).isInstanceOf(Answer.Satisfied.class);
        }
    }

    /** A formula that holds at a known point must never be called impossible, by any shortcut. */
    @Property(seed = "1", tries = 1500)
    void noShortcutLosesAModel(@ForAll long seed) {
        RandomTerms random = new RandomTerms(seed, 64);
        Point point = new Sampler(List.of()).points((int) seed & 0xffff, 1).getFirst();
        Term formula = random.terms.all(Stream.generate(() -> random.term(1, 3).simple())
                .limit(6)
                .map(each -> point.holds(each) ? each : each.not())
                .toList());
        assertThat(point.holds(Propagation.simplify(formula))).isTrue();
        assertThat(point.holds(Lemmas.about(Graph.order(List.of(formula)), random.terms)))
                .isTrue();
        assertThat(Skeleton.isImpossible(formula)).isFalse();
    }

    @Property(seed = "1", tries = 300)
    void agreesWithTryingEveryValue(@ForAll long seed) {
        RandomTerms random = new RandomTerms(seed, 2);
        List<Term> parts =
                Stream.generate(() -> random.term(1, 3).simple()).limit(5).toList();
        Term formula = random.terms.all(parts);
        Answer expected = Enumeration.decide(formula, new Evaluator(List.of(formula)), 1 << 24);
        try (Solver solver = new Solver()) {
            Answer actual = new Decider(solver, random.terms)
                    .decide(
                            parts.getFirst(),
                            List.of(random.terms.all(parts.subList(1, 5))),
                            Decider.Theory.NONE,
                            true,
                            random.terms.budget());
            assertThat(actual)
                    .hasSameClassAs(
                            expected != null ? expected : solver.query(formula).solveNatively(random.terms.budget()));
            assertThat(!(actual instanceof Answer.Satisfied(Point model)) || model.holds(formula))
                    .isTrue();
        }
    }
}
