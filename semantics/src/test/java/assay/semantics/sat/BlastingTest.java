package assay.semantics.sat;

import static org.assertj.core.api.Assertions.assertThat;

import assay.semantics.smt.Answer;
import assay.semantics.smt.Encoding;
import assay.semantics.smt.Solver;
import assay.semantics.term.Budget;
import assay.semantics.term.Graph;
import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.RandomTerms;
import assay.semantics.term.Role;
import assay.semantics.term.Sampler;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlastingTest {
    private static final long ENOUGH = 1L << 40;

    /** The circuit must give each operator the evaluator's value, and no other. */
    @Property(seed = "1", tries = 3000)
    void circuitsComputeWhatTheEvaluatorDoes(@ForAll long seed) {
        RandomTerms random = new RandomTerms(seed, 65);
        Term value = random.term(random.width(), 3).simple();
        Point point = new Sampler(List.of()).points((int) seed & 0xffff, 1).getFirst();
        Term same = new Encoding(value.eq(value.constant(point.value(value))), true).formula();
        // Bounds, because the simplifier would put in an equal value by itself.
        Term here = random.terms.all(Graph.variables(List.of(value), Role.INPUT).stream()
                .map(x -> x.ule(x.constant(point.value(x)))
                        .and(x.constant(point.value(x)).ule(x)))
                .toList());

        assertThat(settled(here.and(same.not())).isImpossible()).isTrue();
        Blasting possible = settled(here.and(same));
        assertThat(possible.isImpossible()).isFalse();
        assertThat(Point.origin().with(possible.model()).holds(here)).isTrue();
    }

    /** Around 4.26 clauses for each variable, half of all formulas are impossible, and showing it takes many conflicts. */
    @Property(seed = "1", tries = 60)
    void agreesWithZ3OnHardClauses(@ForAll long seed) {
        Random random = new Random(seed);
        Terms terms = new Terms(Budget.of(Duration.ofMinutes(5)));
        List<Term> bits = Stream.generate(() -> terms.input("b", 1, Shape.NUMBER))
                .limit(60 + random.nextInt(110))
                .toList();
        Supplier<Term> literal = () -> bits.get(random.nextInt(bits.size())).xor(terms.bool(random.nextBoolean()));
        Term formula =
                terms.all(Stream.generate(() -> literal.get().or(literal.get()).or(literal.get()))
                        .limit(bits.size() * 426L / 100)
                        .toList());
        Blasting blasting = settled(formula);
        try (Solver solver = new Solver()) {
            assertThat(blasting.isImpossible())
                    .isEqualTo(solver.query(formula).solveNatively(terms.budget()) instanceof Answer.Unsatisfiable);
        }
        assertThat(blasting.isImpossible()
                        || Point.origin().with(blasting.model()).holds(formula))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void takesEachDistanceOfAShiftInTurn(boolean exact) {
        Terms terms = new Terms(Budget.of(Duration.ofMinutes(5)));
        Term x = terms.input("x", 24, Shape.NUMBER);
        Term down = terms.input("down", 24, Shape.NUMBER);
        Term up = terms.input("up", 24, Shape.NUMBER);
        Term lowered = x.apply(Op.LSHR, down);
        Term formula = terms.all(List.of(
                down.ult(up),
                up.ult(up.constant(24)),
                lowered.apply(Op.SHL, up).ne(x.apply(Op.SHL, up.sub(down))),
                exact ? lowered.apply(Op.SHL, down).eq(x) : down.constant(20).ult(down)));
        Blasting blasting = Blasting.exact(Graph.order(List.of(formula)));
        assertThat(blasting.settlesShiftByShift(ENOUGH, terms.budget())).isTrue();
        assertThat(blasting.isImpossible()).isEqualTo(exact);
        assertThat(exact || Point.origin().with(blasting.model()).holds(formula))
                .isTrue();
    }

    private static Blasting settled(Term formula) {
        Blasting blasting = Blasting.exact(Graph.order(List.of(formula)));
        assertThat(blasting.settles(ENOUGH, formula.terms().budget())).isTrue();
        return blasting;
    }
}
