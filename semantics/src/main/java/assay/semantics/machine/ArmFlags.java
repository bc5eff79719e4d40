package assay.semantics.machine;

import assay.ir.llvm.IntPredicate;
import java.util.List;

/** The flags N, Z, C and V. */
final class ArmFlags {
    /** Each is followed by its inverse. */
    private static final List<String> CONDITIONS = List.of("eq ne hs lo mi pl vs vc hi ls ge lt gt le".split(" "));

    private ArmFlags() {}

    static Bits holds(Cpu cpu, Statement s, String condition) {
        int index = index(s, condition);
        Bits holds = switch (CONDITIONS.get(index & ~1)) {
            case "eq" -> cpu.flag('Z');
            case "hs" -> cpu.flag('C');
            case "mi" -> cpu.flag('N');
            case "vs" -> cpu.flag('V');
            case "hi" -> cpu.flag('C').and(cpu.flag('Z').not());
            case "ge" -> cpu.flag('N').xor(cpu.flag('V')).not();
            default -> cpu.flag('N').xor(cpu.flag('V')).or(cpu.flag('Z')).not();
        };
        return index % 2 == 0 ? holds : holds.not();
    }

    static String inverse(Statement s, String condition) {
        return CONDITIONS.get(index(s, condition) ^ 1);
    }

    /** Written with comparisons, so that a condition after {@code cmp} simplifies to the one that the source has. */
    static List<Bits> ofDifference(Bits a, Bits b) {
        Bits negative = isNegative(a.minus(b));
        return List.of(
                negative, a.is(IntPredicate.EQ, b), a.is(IntPredicate.UGE, b), negative.xor(a.is(IntPredicate.SLT, b)));
    }

    static List<Bits> ofSum(Bits a, Bits b, Bits carry) {
        Bits sum = a.plus(b).plus(carry.resize(a.width(), false));
        Bits carried = sum.is(IntPredicate.ULT, a).or(carry.and(sum.is(IntPredicate.EQ, a)));
        return List.of(
                isNegative(sum), sum.isZero(), carried, isNegative(sum.xor(a).and(sum.xor(b))));
    }

    static List<Bits> ofLogic(Bits result) {
        Bits no = result.code().constant(1, 0);
        return List.of(isNegative(result), result.isZero(), no, no);
    }

    static void set(Cpu cpu, List<Bits> flags) {
        for (int i = 0; i < flags.size(); i++) {
            cpu.setFlag("NZCV".charAt(i), flags.get(i));
        }
    }

    private static Bits isNegative(Bits value) {
        return value.is(IntPredicate.SLT, value.of(0));
    }

    private static int index(Statement s, String condition) {
        int index = CONDITIONS.indexOf(condition.replace("cs", "hs").replace("cc", "lo"));
        if (index < 0) {
            throw s.noModel();
        }
        return index;
    }
}
