package assay.semantics.term;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.llvm.Type;
import assay.semantics.ops.FloatClasses;
import assay.semantics.smt.Answer;
import assay.semantics.smt.Solver;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TermsTest {
    @Property(seed = "1", tries = 4000)
    void simplifyingKeepsEveryValue(@ForAll long seed) {
        RandomTerms random = new RandomTerms(seed, 65);
        RandomTerms.Both term = random.term(random.width(), 4);
        Evaluator evaluator = new Evaluator(List.of(term.raw(), term.simple()));
        Evaluator.Table table = evaluator.run(new Sampler(evaluator.graph()).points(0, 48));
        for (int i = 0; i < 48; i++) {
            assertThat(table.value(term.simple(), i)).as("%s", term).isEqualTo(table.value(term.raw(), i));
            assertThat(table.value(term.simple(), i))
                    .isLessThanOrEqualTo(term.simple().upperBound());
        }
    }

    @Example
    void aConditionThatManyPathsShareIsUnfoldedOnce() {
        Terms terms = new Terms(Budget.of(Duration.ofMinutes(1)));
        Term guard = terms.input("guard", 1, Shape.NUMBER);
        List<Term> steps =
                new ArrayList<>(List.of(terms.input("a", 1, Shape.NUMBER), terms.input("b", 1, Shape.NUMBER)));
        for (int i = 0; i < 100; i++) {
            steps.add(guard.not().or(steps.get(i)).and(guard.not().or(steps.get(i + 1))));
        }
        assertThat(steps.getLast().and(guard)).isEqualTo(guard.and(steps.get(0)).and(steps.get(1)));
    }

    @Property(seed = "1", tries = 150)
    void theSolverAgreesWithTheEvaluator(@ForAll long seed) {
        RandomTerms random = new RandomTerms(seed, 16);
        Term term = random.term(random.width(), 3).simple();
        Point point = new Sampler(List.of()).points((int) seed & 0xffff, 1).getFirst();
        // Bounds, because the simplifier would put in an equal value by itself.
        List<Term> pinned = Graph.variables(List.of(term), Role.INPUT).stream()
                .map(x -> x.ule(x.constant(point.value(x)))
                        .and(x.constant(point.value(x)).ule(x)))
                .toList();
        Term same = term.eq(term.constant(point.value(term)));
        Term here = random.terms.all(pinned);
        try (Solver solver = new Solver()) {
            assertThat(solver.query(here.and(same.not())).solveNatively(random.terms.budget()))
                    .isEqualTo(Answer.UNSATISFIABLE);
            assertThat(solver.query(here.and(same)).solveNatively(random.terms.budget()))
                    .isInstanceOf(Answer.Satisfied.class);
            assertThat(solver.estimate(here.and(same), random.terms.budget())).isInstanceOf(Answer.Satisfied.class);
        }
    }

    @Property(seed = "1", tries = 1500)
    void circuitsRoundAsTheProcessorDoes(@ForAll long seed, @ForAll boolean single) {
        Random random = new Random(seed);
        Type type = single ? Type.Floating.FLOAT : Type.Floating.DOUBLE;
        FloatFormat format = FloatClasses.format(type);
        BigInteger[] bits = new BigInteger[3];
        double[] x = new double[3];
        for (int i = 0; i < 3; i++) {
            do {
                bits[i] = WideArithmetic.wrap(
                        BigInteger.valueOf(FloatClasses.shape(type).draw(seed, random.nextLong(), 0)), format.width());
                x[i] = value(bits[i], single);
            } while (!Double.isFinite(x[i]));
        }
        Map<FloatOp, Double> expected = Map.of(
                FloatOp.ADD,
                x[0] + x[1],
                FloatOp.MULTIPLY,
                x[0] * x[1],
                FloatOp.DIVIDE,
                x[1] == 0 ? Double.NaN : x[0] / x[1],
                FloatOp.REMAINDER,
                x[0] % x[1],
                FloatOp.FUSED,
                single ? Math.fma((float) x[0], (float) x[1], (float) x[2]) : Math.fma(x[0], x[1], x[2]),
                FloatOp.ROOT,
                Math.sqrt(x[0]),
                FloatOp.FLOOR,
                Math.floor(x[0]),
                FloatOp.CEILING,
                Math.ceil(x[0]),
                FloatOp.NEAREST_EVEN,
                Math.rint(x[0]));
        expected.forEach((op, result) -> {
            int arity = op == FloatOp.FUSED ? 3 : op.compareTo(FloatOp.FUSED) < 0 ? 2 : 1;
            BigInteger actual = FloatArithmetic.byCircuit(
                    new FloatOp.Code(op, format, format), format.width(), format.width(), Arrays.copyOf(bits, arity));
            if (!result.isNaN()) {
                assertThat((Double) value(actual, single))
                        .as("%s of %s", op, Arrays.toString(x))
                        .isEqualTo((Double) (single ? (double) result.floatValue() : result));
            }
        });
        BigInteger half = FloatArithmetic.byCircuit(
                new FloatOp.Code(FloatOp.CONVERT, format, FloatFormat.HALF),
                16,
                format.width(),
                Arrays.copyOf(bits, 1));
        if (single) {
            assertThat(half.shortValue()).isEqualTo(Float.floatToFloat16((float) x[0]));
        }
        long whole = random.nextLong() >>> 1 + random.nextInt(63);
        BigInteger rounded = FloatArithmetic.byCircuit(
                new FloatOp.Code(FloatOp.FROM_UNSIGNED, format, format), format.width(), 64, new BigInteger[] {
                    BigInteger.valueOf(whole)
                });
        assertThat(value(rounded, single)).isEqualTo(single ? (double) (float) whole : (double) whole);
    }

    @Property(seed = "1", tries = 600)
    void theShortcutsThroughDoublesAgreeWithTheCircuits(@ForAll long seed) {
        Random random = new Random(seed);
        List<Type> types = List.of(Type.Floating.HALF, Type.Floating.BFLOAT, Type.Floating.FLOAT, Type.Floating.DOUBLE);
        Type type = types.get(random.nextInt(types.size()));
        FloatFormat from = FloatClasses.format(type);
        for (FloatOp op : FloatOp.values()) {
            FloatFormat to =
                    op == FloatOp.CONVERT ? FloatClasses.format(types.get(random.nextInt(types.size()))) : from;
            BigInteger[] bits = new BigInteger
                    [op == FloatOp.FUSED ? 3 : op.compareTo(FloatOp.FUSED) < 0 || op == FloatOp.SCALE ? 2 : 1];
            Arrays.setAll(
                    bits,
                    _ -> WideArithmetic.wrap(
                            BigInteger.valueOf(FloatClasses.shape(type).draw(seed, random.nextLong(), 0)),
                            from.width()));
            int width = op == FloatOp.TO_UNSIGNED ? 2 + random.nextInt(70) : to.width();
            FloatOp.Code code = new FloatOp.Code(op, from, to);
            assertThat(FloatArithmetic.apply(code.number(), width, from.width(), bits))
                    .as("%s of %s", code, Arrays.toString(bits))
                    .isEqualTo(FloatArithmetic.byCircuit(code, width, from.width(), bits));
        }
    }

    private static double value(BigInteger bits, boolean single) {
        return single ? Float.intBitsToFloat(bits.intValue()) : Double.longBitsToDouble(bits.longValue());
    }
}
