package assay.semantics.term;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws points that favour edge values, a formula's own constants, and values equal or close to one another. */
public final class Sampler {
    private static final long GOLDEN = 0x9e3779b97f4a7c15L;

    private static final long FIRST_SEED = mix(0);

    private final long[] constants;
    private int mostCount;

    private Sampler(long[] constants) {
        this.constants = constants;
    }

    public Sampler(List<Term> graph) {
        long[] found = new long[graph.size() + 1];
        int count = 1;
        for (Term term : graph) {
            if (term.isConstant() && term.width > 1) {
                found[count++] = WideArithmetic.signed(term.value(), term.width).longValue();
            }
        }
        constants = Arrays.copyOf(found, count);
    }

    /** The same points each time, so that a verdict can be repeated. */
    public List<Point> points(int from, int count) {
        List<Point> points = new ArrayList<>(count);
        for (int i = from; i < from + count; i++) {
            points.add(new Point(this, mix(i), mix(i), Map.of()));
        }
        return points;
    }

    /** Points with the inputs of a given one, and other choices. */
    public static List<Point> around(Point point, int from, int count) {
        return IntStream.range(from, from + count)
                .mapToObj(i -> point.withChoiceSeed(mix(i)))
                .toList();
    }

    /** A point where nothing rare happens. */
    public static Point calm() {
        return new Point(new Sampler(List.of()), 0x7777_7770L, 0, Map.of());
    }

    /** A sampler whose numbers suit the counts of loops. At its first point all are just below the most. */
    public Sampler counting(int most) {
        Sampler sampler = new Sampler(constants);
        sampler.mostCount = most;
        return sampler;
    }

    public static long mix(long value) {
        long z = (value + 1) * GOLDEN;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    long narrow(long seed, Symbol symbol, long argumentHash, long lastArgument) {
        long noise = mix(seed + symbol.hashCode() * GOLDEN + argumentHash);
        int width = Math.min(symbol.width(), Long.SIZE);
        long value = symbol.shape().equals(Shape.NUMBER)
                ? number(seed, noise, width)
                : symbol.shape().draw(seed, noise, lastArgument);
        return value & Arithmetic.mask(width);
    }

    BigInteger wide(long seed, Symbol symbol, long argumentHash, long lastArgument) {
        long low = narrow(seed, symbol, argumentHash, lastArgument);
        int width = symbol.width();
        if (width <= Long.SIZE) {
            return KnownBits.unsigned(low);
        }
        long noise = mix(seed ^ (symbol.hashCode() + argumentHash));
        BigInteger value = BigInteger.valueOf(low);
        return WideArithmetic.wrap(
                switch ((int) (noise & 7)) {
                    case 0 -> value.flipBit(width - 1);
                    case 1 -> value.shiftLeft((int) ((noise >>> 8) % width));
                    case 2, 3 -> new BigInteger(width, new java.util.Random(noise));
                    default -> value;
                },
                width);
    }

    private long number(long seed, long own, int width) {
        if (width == 1) {
            return own;
        }
        // A quarter of all draws repeat one of two values that the whole sample shares.
        long noise = (own & 3) == 0 ? mix(seed + (own & 4)) : own;
        long random = mix(noise);
        long near = (random >>> 40) % 3 - 1;
        if (mostCount > 0 && width > Byte.SIZE && ((noise & 0x70) != 0 || seed == FIRST_SEED)) {
            long constant = constants[(int) ((random >>> 8) % constants.length)];
            long small = (random >>> 16) % (8L << ((seed >>> 32) % 4));
            if (seed == FIRST_SEED || (noise & 0x380) == 0x380) {
                return mostCount - small % 8;
            }
            return (noise & 0x80) == 0 && constant > 0 && constant <= mostCount ? constant + near + 1 : small;
        }
        long bit = 1L << ((random >>> 8) % width);
        return switch ((int) (noise >>> 60)) {
            case 0 -> 0;
            case 1 -> near;
            case 2 -> (1L << (width - 1)) + near;
            case 3 -> bit + near;
            case 4 -> -bit;
            case 5, 6 -> (random >>> 8) % (width + 1);
            case 7 -> random >> 59;
            case 8, 9, 10 -> constants[(int) ((random >>> 8) % constants.length)] + near;
            case 11 -> -constants[(int) ((random >>> 8) % constants.length)] + near;
            case 12 -> random & (bit - 1);
            default -> random;
        };
    }
}
