package assay.semantics.state;

import assay.semantics.model.Lane;
import assay.semantics.model.Side;
import assay.semantics.term.Budget;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Graph;
import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Role;
import assay.semantics.term.Sampler;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The choices of one side. An undef value is a term over variables that each use replaces with new ones. Each has a
 * fallback, which is the value that it is taken to have where it must not vary.
 */
public final class Undefs {
    /** Each use of a use doubles their number. */
    private static final int MOST = 20_000;

    private final Terms terms;
    private final Side side;
    private final boolean concrete;
    private final Rewriter settling;
    private int count;

    /** How freely a term varies: at all, in its lowest bit, or over all values. */
    private enum Freedom {
        SOME,
        LOW,
        ALL
    }

    Undefs(Terms terms, Side side, boolean concrete) {
        this.terms = terms;
        this.side = side;
        this.concrete = concrete;
        this.settling = settling(side);
    }

    public boolean isConcrete() {
        return concrete;
    }

    /** Whether any choice was open. */
    public boolean chose() {
        return count > 0;
    }

    public Term undef(int width) {
        return undef(terms.constant(width, 0));
    }

    public Term undef(Term fallback) {
        return variable("undef", side.undef(), fallback);
    }

    /** A value that is picked once. */
    public Term choice(String name, Term likely) {
        count++;
        return concrete ? likely : variable(name, side.choice(), likely);
    }

    private Term variable(String name, Role role, Term fallback) {
        if (++count > MOST && !concrete) {
            throw new Budget.Exhausted("undef is used in too many ways");
        }
        return terms.variable(name, fallback.width(), role, Shape.NUMBER, List.of(fallback));
    }

    /** The value as another use sees it. */
    public List<Lane> refresh(List<Lane> lanes) {
        return replace(lanes, variable -> undef(variable.symbol().hints().getFirst()));
    }

    /** The value with each undef picked once and for all. */
    public List<Lane> fix(List<Lane> lanes) {
        return replace(
                lanes, variable -> choice("freeze", variable.symbol().hints().getFirst()));
    }

    private List<Lane> replace(List<Lane> lanes, UnaryOperator<Term> replacement) {
        List<Lane> result = lanes;
        Rewriter rewriter = null;
        for (int i = 0; i < lanes.size(); i++) {
            if (lanes.get(i).has(side.undef())) {
                if (rewriter == null) {
                    rewriter = Rewriter.ofVariables(side.undef(), replacement);
                    result = new ArrayList<>(lanes);
                }
                result.set(i, lanes.get(i).map(rewriter::apply));
            }
        }
        return result;
    }

    private static Rewriter settling(Side side) {
        return Rewriter.ofVariables(
                side.undef(), variable -> variable.symbol().hints().getFirst());
    }

    /** A lane of either side, with each undef at its fallback. */
    public static Lane settle(Lane lane, Side side) {
        return lane.map(settling(side)::apply);
    }

    public Lane settle(Lane lane) {
        return lane.has(side.undef()) ? lane.map(settling::apply) : lane;
    }

    /** Holds for some choice of the undefs exactly if the term has more than one value. */
    public Term varies(Term term, Term settled) {
        Term exact = varies(term, Freedom.SOME, new HashSet<>());
        if (exact != null) {
            return exact;
        }
        if (!concrete) {
            return surelyVaries(term, term.ne(settled));
        }
        List<Point> points = new Sampler(Graph.order(List.of(term))).points(0, 256);
        Evaluator.Table table = new Evaluator(List.of(term)).run(points);
        return terms.bool(IntStream.range(0, points.size())
                .anyMatch(i -> !table.value(term, i).equals(settled.value())));
    }

    /** Adds the cases in which two fixed values of the undefs already give two results, which then need no guess. */
    private Term surelyVaries(Term term, Term differs) {
        Map<Term, List<Term>> uses = new LinkedHashMap<>();
        int variables = 0;
        for (Term each : Graph.order(List.of(term), part -> part.has(side.undef()))) {
            variables += each.isVariable() ? 1 : 0;
            if (each.op() == Op.ITE
                    && !each.arg(0).has(side.undef())
                    && each.arg(1).isVariable()
                    && each.arg(1).symbol().hints().contains(each.arg(2))) {
                uses.computeIfAbsent(each.arg(0), _ -> new ArrayList<>()).add(each);
            }
        }
        Term sure = terms.bool(false);
        for (Map.Entry<Term, List<Term>> argument : uses.entrySet()) {
            List<Term> values = Stream.<UnaryOperator<Term>>of(
                            use -> use.constant(0),
                            use -> use.constant(-1),
                            use -> use.constant(1),
                            Term::signedMax,
                            Term::signedMin)
                    .map(value -> settling.apply(Rewriter.replacing(
                                    argument.getValue().stream().collect(Collectors.toMap(use -> use, value)))
                            .apply(term)))
                    .toList();
            Term two = terms.any(values.stream().map(values.getFirst()::ne).toList());
            if (two.isOnes() && argument.getValue().size() == variables) {
                return argument.getKey();
            }
            sure = side == Side.TARGET
                    ? sure
                    : sure.or(argument.getKey()
                            .and(two.isOnes() ? two : values.get(0).ne(values.get(1))));
        }
        return sure.or(differs);
    }

    /** A condition with no undef, under which the term varies that freely and otherwise not at all; or null. */
    private @Nullable Term varies(Term term, Freedom freedom, Set<Term> seen) {
        if (!term.has(side.undef())) {
            return terms.bool(false);
        }
        if (!seen.add(term)) {
            return null;
        }
        Freedom low = freedom == Freedom.SOME ? Freedom.LOW : freedom;
        return switch (term.op()) {
            case APPLY -> term.isVariable() ? terms.bool(true) : null;
            case NOT, ADD, XOR -> anyVaries(term, freedom, seen);
            case EQ, EXTRACT -> anyVaries(term, Freedom.ALL, seen);
            case SEXT -> freedom == Freedom.ALL ? null : anyVaries(term, freedom, seen);
            case CONCAT -> freedom == Freedom.SOME ? anyVaries(term, freedom, seen) : null;
            case MUL -> {
                Term scale = term.arg(0);
                boolean keeps = scale.isConstant()
                        && (freedom == Freedom.SOME || scale.value().testBit(0));
                yield keeps ? anyVaries(term, low, seen) : null;
            }
            case ITE -> {
                Term yes = term.arg(0).has(side.undef()) ? null : varies(term.arg(1), freedom, seen);
                Term no = yes == null ? null : varies(term.arg(2), freedom, seen);
                yield yes == null || no == null ? null : term.arg(0).ite(yes, no);
            }
            default -> null;
        };
    }

    private @Nullable Term anyVaries(Term term, Freedom freedom, Set<Term> seen) {
        Term any = terms.bool(false);
        for (Term arg : term.args()) {
            Term varies = varies(arg, freedom, seen);
            if (varies == null) {
                return null;
            }
            any = any.or(varies);
        }
        return any;
    }
}
