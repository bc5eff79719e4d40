package assay.semantics.ops;

import assay.ir.llvm.Type;
import assay.ir.text.Printer;
import assay.semantics.model.Unsupported;
import assay.semantics.term.FloatFormat;
import assay.semantics.term.Sampler;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The classes of floating-point values, numbered as {@code llvm.is.fpclass} has them. */
public final class FloatClasses {
    private static final Map<String, Integer> NAMES = Map.ofEntries(
            Map.entry("snan", 1),
            Map.entry("qnan", 2),
            Map.entry("ninf", 4),
            Map.entry("nnorm", 8),
            Map.entry("nsub", 16),
            Map.entry("nzero", 32),
            Map.entry("pzero", 64),
            Map.entry("psub", 128),
            Map.entry("pnorm", 256),
            Map.entry("pinf", 512),
            Map.entry("nan", 3),
            Map.entry("inf", 516),
            Map.entry("norm", 264),
            Map.entry("sub", 144),
            Map.entry("zero", 96),
            Map.entry("all", 1023));

    private FloatClasses() {}

    public static FloatFormat format(Type type) {
        if (!(type instanceof Type.Floating floating)) {
            throw new Unsupported("floating-point rules on " + Printer.print(type));
        }
        return switch (floating) {
            case HALF -> FloatFormat.HALF;
            case BFLOAT -> FloatFormat.BFLOAT;
            case FLOAT -> FloatFormat.FLOAT;
            case DOUBLE -> FloatFormat.DOUBLE;
            case FP128 -> FloatFormat.QUAD;
            case X86_FP80, PPC_FP128 -> throw new Unsupported("arithmetic on " + Printer.print(type));
        };
    }

    /** The argument of {@code nofpclass}. */
    public static int parse(String text) {
        return Stream.of(text.strip().split("\\s+"))
                .mapToInt(word -> NAMES.containsKey(word) ? NAMES.get(word) : Integer.parseInt(word))
                .reduce(0, (a, b) -> a | b);
    }

    public static Term isIn(Type type, Term bits, int classes) {
        FloatFormat format = format(type);
        Term normal =
                format.exponent(bits).eq(0).or(format.exponent(bits).eq(-1)).not();
        List<Term> sizes = List.of(format.isInfinite(bits), normal, format.isSubnormal(bits), format.isZero(bits));
        Term in = among(
                classes,
                0,
                1,
                format.isNaN(bits),
                bits.extract(format.precision - 2, 1).not());
        for (int i = 0; i < sizes.size(); i++) {
            in = in.or(among(classes, 2 + i, 9 - i, sizes.get(i), bits.isNegative()));
        }
        return in;
    }

    private static Term among(int classes, int first, int second, Term either, Term isFirst) {
        Terms terms = either.terms();
        return either.and(
                isFirst.ite(terms.bool((classes >> first & 1) != 0), terms.bool((classes >> second & 1) != 0)));
    }

    /** Zeros, infinities, NaNs, subnormals and small whole numbers, which random bits would never be. */
    public static Shape shape(Type type) {
        if (!(type instanceof Type.Floating floating) || floating.bits() > Long.SIZE) {
            return Shape.NUMBER;
        }
        FloatFormat format = format(type);
        return (mood, own, argument) -> {
            long noise = (own & 3) == 0 ? Sampler.mix(mood) : own;
            long random = Sampler.mix(noise);
            int shift = format.precision - 1;
            long top = (1L << format.exponentBits) - 1;
            long magnitude = switch ((int) (noise >>> 60)) {
                case 0, 1 -> 0;
                case 2 -> top << shift;
                case 3 -> top << shift | 1L << (shift - 1) | (random & 1);
                case 4 -> (top << shift) + (random & 2) - 1;
                case 5 -> 1L << (random >>> 1) % (shift + 1);
                case 6, 7 -> (long) format.bias() << shift;
                case 8, 9, 10 -> ((long) format.bias() << shift) + (((random >>> 59) - 8) << (shift - 2));
                case 11, 12, 13 -> ((long) format.bias() << shift) + (random >> (Long.SIZE - 4 - shift));
                default -> random >>> (Long.SIZE + 1 - format.width());
            };
            return (own >>> 2 & 1) << (format.width() - 1) | magnitude;
        };
    }
}
