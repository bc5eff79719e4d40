package assay.semantics.sat;

import assay.semantics.term.Budget;
import assay.semantics.term.Graph;
import assay.semantics.term.Op;
import assay.semantics.term.Point;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** A formula as a circuit, and the search for an input that makes it true. */
public final class Blasting {
    /** Up to so many bits of shift amounts are worth trying one by one. */
    private static final int MOST_SPLIT_BITS = 14;

    private final Circuit circuit = new Circuit();
    private final Words words = new Words(circuit);
    private final Map<Term, int[]> wires;
    private final List<Term> order;

    /** The input wires that the case in hand takes to be true. */
    private final Set<Integer> taken = new HashSet<>();

    private Search search = new Search(1);
    private Search.Result result = Search.Result.OPEN;

    private Blasting(List<Term> order, Predicate<Term> isInput) {
        this.order = order;
        wires = HashMap.newHashMap(order.size());
        for (Term term : order) {
            if (isInput.test(term)) {
                int[] bits = new int[term.width()];
                Arrays.setAll(bits, _ -> circuit.input());
                wires.put(term, bits);
            }
        }
        order.forEach(term -> wires.computeIfAbsent(term, this::translate));
        circuit.output = of(order.getLast())[0];
    }

    /** For the last of these terms, which are over variables and SMT-LIB's operators alone. */
    public static Blasting exact(List<Term> order) {
        return new Blasting(order, Term::isVariable);
    }

    /** For the boolean structure alone, with each comparison as a variable. Only its impossibility means anything. */
    public static Blasting skeleton(Term formula) {
        return new Blasting(Graph.order(List.of(formula), term -> term.width() == 1), term -> !connects(term));
    }

    /** Searches for about so many steps, of some 10 ns each, and says whether the question is settled. */
    public boolean settles(long effort, Budget budget) {
        result = split(circuit, List.of(), effort, budget);
        return result != Search.Result.OPEN;
    }

    /** The same for each distance of the shifts in turn, which makes them mere wiring. It stops at the first hard case. */
    public boolean settlesShiftByShift(long effort, Budget budget) {
        List<Term> amounts = order.stream()
                .filter(term -> term.op() == Op.SHL || term.op() == Op.LSHR || term.op() == Op.ASHR)
                .map(term -> term.arg(1))
                .toList();
        List<Integer> bits = Graph.order(amounts).stream()
                .filter(Term::isVariable)
                .flatMap(amount -> Arrays.stream(of(amount))
                        .limit(Math.max(1, Words.stages(amount.width())))
                        .boxed())
                .toList();
        if (!bits.isEmpty() && bits.size() <= MOST_SPLIT_BITS) {
            result = split(circuit, bits, effort, budget);
        }
        return result != Search.Result.OPEN;
    }

    public boolean isImpossible() {
        return result == Search.Result.IMPOSSIBLE;
    }

    private Search.Result split(Circuit rest, List<Integer> bits, long effort, Budget budget) {
        if (rest.output == Circuit.FALSE) {
            return Search.Result.IMPOSSIBLE;
        }
        if (bits.isEmpty()) {
            search = rest.clauses();
            return search.run(effort, budget);
        }
        for (int wire : List.of(bits.getLast() ^ 1, bits.getLast())) {
            taken.add(wire);
            Search.Result found = budget.isSpent()
                    ? Search.Result.OPEN
                    : split(rest.where(wire), bits.subList(0, bits.size() - 1), effort, budget);
            if (found != Search.Result.IMPOSSIBLE) {
                return found;
            }
            taken.remove(wire);
        }
        return Search.Result.IMPOSSIBLE;
    }

    /** The value of each variable, once the formula is known to be possible. */
    public Map<Point.Cell, BigInteger> model() {
        Map<Point.Cell, BigInteger> values = new HashMap<>();
        for (Term term : order) {
            if (term.isVariable()) {
                int[] bits = of(term);
                BigInteger value = BigInteger.ZERO;
                for (int i = 0; i < bits.length; i++) {
                    value = taken.contains(bits[i]) || search.isTrue(bits[i]) ? value.setBit(i) : value;
                }
                values.put(Point.Cell.of(term), value);
            }
        }
        return values;
    }

    private static boolean connects(Term term) {
        return switch (term.op()) {
            case CONSTANT, NOT, AND, XOR, ITE -> true;
            default -> false;
        };
    }

    private int[] translate(Term term) {
        Op op = term.op();
        int[] first = term.arity() == 0 ? new int[term.width()] : of(term.arg(0));
        return switch (op) {
            case CONSTANT -> {
                Arrays.setAll(first, i -> term.value().testBit(i) ? Circuit.TRUE : Circuit.FALSE);
                yield first;
            }
            case NOT -> Words.not(first);
            case AND, XOR -> {
                int[] all = first;
                for (int i = 1; i < term.arity(); i++) {
                    all = words.bitwise(op == Op.XOR, all, of(term.arg(i)));
                }
                yield all;
            }
            case ADD -> sum(term.args());
            case MUL -> product(term);
            case UDIV, UREM, SDIV, SREM -> words.divide(op, first, of(term.arg(1)));
            case SHL, LSHR, ASHR -> words.shift(op, first, of(term.arg(1)));
            case EQ -> new int[] {words.equal(first, of(term.arg(1)))};
            case ULT, SLT -> new int[] {words.less(first, of(term.arg(1)), op == Op.SLT)};
            case ITE -> words.ite(first[0], of(term.arg(1)), of(term.arg(2)));
            case CONCAT -> {
                int[] both = Arrays.copyOf(of(term.arg(1)), term.width());
                System.arraycopy(first, 0, both, term.width() - first.length, first.length);
                yield both;
            }
            case EXTRACT -> Arrays.copyOfRange(first, term.low(), term.low() + term.width());
            case SEXT -> {
                int[] wider = Arrays.copyOf(first, term.width());
                Arrays.fill(wider, first.length, wider.length, first[first.length - 1]);
                yield wider;
            }
            case APPLY, UMUL_OVERFLOWS, SMUL_OVERFLOWS, POPCOUNT, LEADING_ZEROS, TRAILING_ZEROS, REVERSE, FLOAT ->
                throw new IllegalArgumentException(op + " was not lowered");
        };
    }

    /** What is negated is subtracted, and last. */
    private int[] sum(List<Term> parts) {
        int[] total = Words.filled(parts.getFirst().width(), Circuit.FALSE);
        for (int subtracts : new int[] {Circuit.FALSE, Circuit.TRUE}) {
            for (Term part : parts) {
                boolean negated =
                        part.op() == Op.MUL && part.arity() == 2 && part.arg(0).isOnes();
                if (negated == (subtracts == Circuit.TRUE)) {
                    total = words.add(total, of(negated ? part.arg(1) : part), subtracts);
                }
            }
        }
        return total;
    }

    private int[] product(Term term) {
        int[] product = of(term.args().getLast());
        for (Term factor : term.args().reversed().subList(1, term.arity())) {
            product = factor.isConstant()
                    ? words.addScaled(Words.filled(product.length, Circuit.FALSE), factor.value(), product)
                    : words.multiply(product, of(factor));
        }
        return product;
    }

    private int[] of(Term term) {
        return Objects.requireNonNull(wires.get(term));
    }
}
