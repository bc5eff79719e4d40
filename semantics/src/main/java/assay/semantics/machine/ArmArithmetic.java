package assay.semantics.machine;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The AArch64 instructions that compute a register or the flags. */
final class ArmArithmetic {
    private static final String LOWER_PART = ":lo12:";

    private ArmArithmetic() {}

    static void execute(ArmOperands o) {
        Statement s = o.statement();
        String name = s.mnemonic();
        switch (name) {
            case "mov" -> o.write(s.operand(0), o.word(1));
            case "adrp" -> o.write(s.operand(0), o.cpu().page(s.operand(1)));
            case "add", "adds", "sub", "subs" -> o.write(s.operand(0), sum(o, name));
            case "ccmp", "ccmn" -> compareIf(o, name);
            case "csel" ->
                o.write(s.operand(0), select(ArmFlags.holds(o.cpu(), s, s.operand(3)), o.word(1), o.word(2)));
            default -> o.write(compute(o, name));
        }
    }

    private static Word sum(ArmOperands o, String name) {
        if (name.equals("add")
                && o.statement().size() == 3
                && o.statement().operand(2).startsWith(LOWER_PART)) {
            return o.cpu().complete(o.word(1), o.statement().operand(2).substring(LOWER_PART.length()));
        }
        Word right = o.modified(2);
        if (name.endsWith("s")) {
            ArmFlags.set(
                    o.cpu(),
                    flags(name.equals("subs"), o.bits(1), right.number().low(o.width())));
        }
        if (o.width() < Cpu.WIDTH) {
            Bits b = right.number().low(o.width());
            return Word.of(
                    (name.startsWith("add") ? o.bits(1).plus(b) : o.bits(1).minus(b)).resize(Cpu.WIDTH, false));
        }
        return name.startsWith("add") ? o.word(1).plus(right) : o.word(1).minus(right);
    }

    private static List<Bits> flags(boolean subtracts, Bits a, Bits b) {
        return subtracts
                ? ArmFlags.ofDifference(a, b)
                : ArmFlags.ofSum(a, b, a.code().constant(1, 0));
    }

    private static void compareIf(ArmOperands o, String name) {
        Bits holds = ArmFlags.holds(o.cpu(), o.statement(), o.statement().operand(3));
        List<Bits> compared = flags(name.equals("ccmp"), o.bits(0), o.bits(1));
        int otherwise = o.position(2);
        ArmFlags.set(
                o.cpu(),
                IntStream.range(0, 4)
                        .mapToObj(i -> holds.choose(compared.get(i), holds.of(otherwise >> (3 - i))))
                        .toList());
    }

    private static Word select(Bits holds, Word a, Word b) {
        if (a.base().equals(b.base())) {
            return new Word(a.base(), holds.choose(a.offset(), b.offset()));
        } else if (a.basePointer() instanceof Value first && b.basePointer() instanceof Value second) {
            return new Word(
                    new Word.Pointer(holds.code().add(new Operation.Select(Set.of(), holds.value(), first, second))),
                    holds.choose(a.offset(), b.offset()));
        }
        return Word.of(holds.choose(a.number(), b.number()));
    }

    private static Bits compute(ArmOperands o, String name) {
        Statement s = o.statement();
        return switch (name) {
            case "movz" -> o.modified(1).number().low(o.width());
            case "movn" -> o.modified(1).number().low(o.width()).not();
            case "movk" ->
                o.bits(0)
                        .with(
                                s.size() == 2 ? 0 : s.number(s.operand(2).replaceFirst("^lsl\\s+", "")),
                                o.bits(1).low(Short.SIZE));
            case "and", "ands", "bic", "bics", "orr", "orn", "eor", "eon" -> logic(o, name);
            case "adc", "adcs", "sbc", "sbcs" -> withCarry(o, name);
            case "lsl" -> o.bits(1).shift(BinaryOp.SHL, o.bits(2));
            case "lsr" -> o.bits(1).shift(BinaryOp.LSHR, o.bits(2));
            case "asr" -> o.bits(1).shift(BinaryOp.ASHR, o.bits(2));
            case "ror" -> o.bits(1).rotateRight(o.bits(2));
            case "extr" ->
                o.bits(1).intrinsic("fshr", o.bits(2).value(), o.bits(3).value());
            case "madd" -> o.bits(3).plus(o.bits(1).times(o.bits(2)));
            case "msub" -> o.bits(3).minus(o.bits(1).times(o.bits(2)));
            case "smaddl", "umaddl", "smsubl", "umsubl" ->
                o.bits(3)
                        .apply(
                                name.contains("add") ? BinaryOp.ADD : BinaryOp.SUB,
                                o.bits(1)
                                        .extend(Integer.SIZE, name.startsWith("s"))
                                        .times(o.bits(2).extend(Integer.SIZE, name.startsWith("s"))));
            case "smulh", "umulh" -> o.bits(1).highProduct(name.startsWith("s"), o.bits(2), name.startsWith("s"));
            case "sdiv" -> o.bits(1).divide(BinaryOp.SDIV, o.bits(2), o.bits(1).of(0));
            case "udiv" -> o.bits(1).divide(BinaryOp.UDIV, o.bits(2), o.bits(1).of(0));
            case "csinc" ->
                ArmFlags.holds(o.cpu(), s, s.operand(3))
                        .choose(o.bits(1), o.bits(2).plus(o.bits(2).of(1)));
            case "csinv" ->
                ArmFlags.holds(o.cpu(), s, s.operand(3))
                        .choose(o.bits(1), o.bits(2).not());
            case "csneg" ->
                ArmFlags.holds(o.cpu(), s, s.operand(3))
                        .choose(o.bits(1), o.bits(2).negate());
            case "sxtb", "sxth", "sxtw", "uxtb", "uxth" -> o.modify(o.bits(1), name);
            case "ubfx", "sbfx", "ubfiz", "sbfiz", "bfi", "bfxil" -> bitField(o, name);
            case "clz" -> o.bits(1).count("ctlz");
            case "cls" ->
                o.bits(1)
                        .xor(o.bits(1).shift(BinaryOp.ASHR, o.width() - 1L))
                        .count("ctlz")
                        .minus(o.bits(1).of(1));
            case "rbit" -> o.bits(1).intrinsic("bitreverse");
            case "rev" -> o.bits(1).intrinsic("bswap");
            case "rev16", "rev32" -> swapWithin(o.bits(1), Integer.parseInt(name.substring(3)));
            default -> throw s.noModel();
        };
    }

    private static Bits logic(ArmOperands o, String name) {
        Bits operand = o.modified(2).number().low(o.width());
        Bits right = name.startsWith("bic") || name.endsWith("n") ? operand.not() : operand;
        Bits result = o.bits(1)
                .apply(
                        name.startsWith("or") ? BinaryOp.OR : name.startsWith("eo") ? BinaryOp.XOR : BinaryOp.AND,
                        right);
        if (name.endsWith("s")) {
            ArmFlags.set(o.cpu(), ArmFlags.ofLogic(result));
        }
        return result;
    }

    private static Bits withCarry(ArmOperands o, String name) {
        Bits right = name.startsWith("sbc") ? o.bits(2).not() : o.bits(2);
        Bits carry = o.cpu().flag('C');
        if (name.endsWith("s")) {
            ArmFlags.set(o.cpu(), ArmFlags.ofSum(o.bits(1), right, carry));
        }
        return o.bits(1).plus(right).plus(carry.resize(o.width(), false));
    }

    private static Bits bitField(ArmOperands o, String name) {
        int at = o.position(2);
        long length = o.statement().number(o.statement().operand(3));
        if (length < 1 || at + length > o.width()) {
            throw o.statement().noModel();
        }
        Bits field = o.bits(1).field(name.contains("x") ? at : 0, (int) length);
        int to = name.contains("x") ? 0 : at;
        return name.startsWith("b")
                ? o.bits(0).with(to, field)
                : field.resize(o.width(), name.startsWith("s")).shift(BinaryOp.SHL, to);
    }

    private static Bits swapWithin(Bits value, int part) {
        return IntStream.range(0, value.width() / part)
                .mapToObj(i -> value.field((long) i * part, part).intrinsic("bswap"))
                .reduce(Bits::under)
                .orElseThrow();
    }
}
