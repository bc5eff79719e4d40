package assay.semantics.machine;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.IntPredicate;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The RV64 instructions that compute a register. An immediate form means what the register form does. */
final class RiscVArithmetic {
    private static final Pattern IMMEDIATE =
            Pattern.compile("(add|slt|and|or|xor|sll|srl|sra|ror|bset|bclr|binv|bext)i(u|w|\\.uw|)");
    private static final Pattern ON_WORDS =
            Pattern.compile("(add|sub|neg|sll|srl|sra|mul|divu?|remu?|ro[lr]|c[lt]z|cpop)w");
    private static final Pattern SHIFTED_ADD = Pattern.compile("(?:sh([123]))?add(\\.uw)?");

    private RiscVArithmetic() {}

    static Word compute(Statement s, IntFunction<Word> operand) {
        Matcher immediate = IMMEDIATE.matcher(s.mnemonic());
        String name = immediate.matches() ? immediate.group(1) + immediate.group(2) : s.mnemonic();
        Word first = operand.apply(1);
        Matcher add = SHIFTED_ADD.matcher(name);
        if (name.equals("add")) {
            return first.plus(operand.apply(2));
        } else if (add.matches()) {
            Bits index = add.group(2) == null ? first.number() : first.number().extend(Integer.SIZE, false);
            return operand.apply(2)
                    .plus(index.shift(BinaryOp.SHL, add.group(1) == null ? 0 : Integer.parseInt(add.group(1))));
        } else if (name.equals("sub")) {
            return first.minus(operand.apply(2));
        } else if (name.equals("mv") || name.equals("li")) {
            return first;
        }
        Matcher onWords = ON_WORDS.matcher(name);
        int width = onWords.matches() ? Integer.SIZE : Cpu.WIDTH;
        String base = onWords.matches() ? onWords.group(1) : name;
        Bits a = first.number().low(width);
        Bits result = s.size() == 2
                ? unary(s, base, a)
                : binary(s, base, a, operand.apply(2).number().low(width));
        return Word.of(result.resize(Cpu.WIDTH, result.width() > 1));
    }

    private static Bits unary(Statement s, String name, Bits a) {
        return switch (name) {
            case "lui" -> a.shift(BinaryOp.SHL, 12).low(Integer.SIZE);
            case "not" -> a.not();
            case "neg" -> a.negate();
            case "seqz" -> a.isZero();
            case "snez" -> a.isZero().not();
            case "sltz" -> a.is(IntPredicate.SLT, a.of(0));
            case "sgtz" -> a.is(IntPredicate.SGT, a.of(0));
            case "sext.b", "sext.h", "sext.w", "zext.b", "zext.h", "zext.w" ->
                a.extend(Byte.SIZE << "bhw".indexOf(name.charAt(5)), name.startsWith("s"));
            case "clz" -> a.count("ctlz");
            case "ctz" -> a.count("cttz");
            case "cpop" -> a.intrinsic("ctpop");
            case "rev8" -> a.intrinsic("bswap");
            case "orc.b" ->
                IntStream.range(0, Long.BYTES)
                        .mapToObj(i -> a.field((long) Byte.SIZE * i, Byte.SIZE)
                                .isZero()
                                .not()
                                .resize(Byte.SIZE, true))
                        .reduce(Bits::under)
                        .orElseThrow();
            default -> throw s.noModel();
        };
    }

    private static Bits binary(Statement s, String name, Bits a, Bits b) {
        return switch (name) {
            case "add", "sub", "mul", "and", "or", "xor" -> a.apply(BinaryOp.valueOf(name.toUpperCase(Locale.ROOT)), b);
            case "andn" -> a.and(b.not());
            case "orn" -> a.or(b.not());
            case "xnor" -> a.xor(b.not());
            case "slt" -> a.is(IntPredicate.SLT, b);
            case "sltu" -> a.is(IntPredicate.ULT, b);
            case "sgt" -> a.is(IntPredicate.SGT, b);
            case "sgtu" -> a.is(IntPredicate.UGT, b);
            case "sll" -> a.shift(BinaryOp.SHL, b);
            case "sll.uw" -> a.extend(Integer.SIZE, false).shift(BinaryOp.SHL, b);
            case "srl" -> a.shift(BinaryOp.LSHR, b);
            case "sra" -> a.shift(BinaryOp.ASHR, b);
            case "ror" -> a.rotateRight(b);
            case "rol" -> a.intrinsic("fshl", a.value(), b.value());
            case "mulh" -> a.highProduct(true, b, true);
            case "mulhu" -> a.highProduct(false, b, false);
            case "mulhsu" -> a.highProduct(true, b, false);
            case "div" -> a.divide(BinaryOp.SDIV, b, a.of(-1));
            case "divu" -> a.divide(BinaryOp.UDIV, b, a.of(-1));
            case "rem" -> a.divide(BinaryOp.SREM, b, a);
            case "remu" -> a.divide(BinaryOp.UREM, b, a);
            case "min", "max" -> a.intrinsic("s" + name, b.value());
            case "minu", "maxu" -> a.intrinsic("u" + name.substring(0, 3), b.value());
            case "bset" -> a.or(a.of(1).shift(BinaryOp.SHL, b));
            case "bclr" -> a.and(a.of(1).shift(BinaryOp.SHL, b).not());
            case "binv" -> a.xor(a.of(1).shift(BinaryOp.SHL, b));
            case "bext" -> a.shift(BinaryOp.LSHR, b).low(1);
            default -> throw s.noModel();
        };
    }
}
