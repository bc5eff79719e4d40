package assay.semantics.term;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Builds each random term twice: exactly as drawn, and through the simplifier. */
public final class RandomTerms {
    private static final int[] WIDTHS = {1, 2, 3, 4, 8, 8, 16, 64, 65};
    private static final Op[] BINARY = {
        Op.AND, Op.XOR, Op.ADD, Op.ADD, Op.MUL, Op.UDIV, Op.UREM, Op.SDIV, Op.SREM, Op.SHL, Op.LSHR, Op.ASHR
    };
    private static final Op[] UNARY = {Op.NOT, Op.NOT, Op.POPCOUNT, Op.LEADING_ZEROS, Op.TRAILING_ZEROS, Op.REVERSE};
    private static final Op[] TESTS = {Op.EQ, Op.EQ, Op.ULT, Op.ULT, Op.SLT, Op.UMUL_OVERFLOWS, Op.SMUL_OVERFLOWS};

    public final Terms terms = new Terms(Budget.of(Duration.ofMinutes(5)));
    private final Random random;
    private final int widest;
    private final Map<Integer, List<Both>> made = new HashMap<>();

    public record Both(Term raw, Term simple) {}

    public RandomTerms(long seed, int widest) {
        this.random = new Random(seed);
        this.widest = widest;
    }

    public int width() {
        return Math.min(widest, WIDTHS[random.nextInt(WIDTHS.length)]);
    }

    public Both term(int width, int depth) {
        List<Both> earlier = made.computeIfAbsent(width, _ -> new ArrayList<>());
        if (!earlier.isEmpty() && random.nextInt(depth == 0 ? 2 : 5) == 0) {
            return earlier.get(random.nextInt(earlier.size()));
        }
        Both term = depth == 0 ? leaf(width) : node(width, depth - 1);
        earlier.add(term);
        return term;
    }

    private Both leaf(int width) {
        Term leaf = switch (random.nextInt(5)) {
            case 0 -> terms.constant(width, random.nextInt(7) - 3);
            case 1 ->
                terms.constant(
                        width,
                        BigInteger.ONE
                                .shiftLeft(random.nextInt(width))
                                .subtract(BigInteger.valueOf(random.nextInt(2))));
            default -> terms.input("x", width, Shape.NUMBER);
        };
        return new Both(leaf, leaf);
    }

    private Both node(int width, int depth) {
        int other = width();
        int kind = random.nextInt(10);
        if (width == 1 && kind < 5) {
            return build(pick(TESTS), 1, 0, term(other, depth), term(other, depth));
        } else if (kind == 5 && other > width) {
            return build(
                    Op.EXTRACT,
                    width,
                    random.nextBoolean() ? 0 : random.nextInt(other - width + 1),
                    term(other, depth));
        } else if (kind == 5 && other < width) {
            return random.nextBoolean()
                    ? build(Op.SEXT, width, 0, term(other, depth))
                    : build(Op.CONCAT, width, 0, term(width - other, random.nextInt(2) * depth), term(other, depth));
        } else if (kind == 6) {
            return build(Op.ITE, width, 0, term(1, depth), term(width, depth), term(width, depth));
        } else if (kind == 7) {
            return build(pick(UNARY), width, 0, term(width, depth));
        }
        Both left = term(width, depth);
        Both right = term(width, random.nextInt(depth + 1));
        if (kind == 8 && random.nextBoolean()) {
            Both less = build(random.nextBoolean() ? Op.ULT : Op.SLT, 1, 0, left, right);
            return random.nextBoolean()
                    ? build(Op.ITE, width, 0, less, left, right)
                    : build(Op.ITE, width, 0, less, right, left);
        }
        return build(width == 1 && random.nextBoolean() ? Op.AND : pick(BINARY), width, 0, left, right);
    }

    private Op pick(Op[] ops) {
        return ops[random.nextInt(ops.length)];
    }

    private Both build(Op op, int width, int low, Both... operands) {
        Term[] raw = Stream.of(operands).map(Both::raw).toArray(Term[]::new);
        Term[] simple = Stream.of(operands).map(Both::simple).toArray(Term[]::new);
        return new Both(terms.intern(op, width, raw, low, null), terms.build(op, width, simple, low));
    }
}
