package assay.semantics.machine;

import assay.ir.llvm.BinaryOp;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the operands of one AArch64 instruction. */
record ArmOperands(Cpu cpu, Statement statement) {
    private static final Pattern REGISTER = Pattern.compile("[xw]([12]?\\d|30|zr)|sp");
    private static final Pattern MODIFIER = Pattern.compile("(lsl|lsr|asr|ror|[us]xt[bhwx])(?:\\s+(\\S+))?");

    /** The width of the first operand, which is that of the operation. */
    int width() {
        return width(statement.operand(0));
    }

    Word word(int index) {
        return word(statement.operand(index));
    }

    /** A register, zero-extended if it is a narrow one, or an immediate. */
    Word word(String text) {
        if (text.startsWith("#") || text.matches("-?\\d.*")) {
            return Word.of(cpu.constant(statement.number(text)));
        }
        Word whole = text.endsWith("zr") ? Word.of(cpu.constant(0)) : cpu.get(name(text));
        return width(text) == Cpu.WIDTH ? whole : Word.of(whole.number().extend(Integer.SIZE, false));
    }

    /** At the width of the operation. */
    Bits bits(int index) {
        return word(index).number().low(width());
    }

    /** An immediate that names a bit. */
    int position(int index) {
        return position(statement.operand(index), width());
    }

    /** The operand, shifted or extended as the next one says. */
    Word modified(int index) {
        return index + 1 < statement.size()
                ? Word.of(modify(bits(index), statement.operand(index + 1)).resize(Cpu.WIDTH, false))
                : word(index);
    }

    Bits modify(Bits value, String modifier) {
        Matcher parts = MODIFIER.matcher(modifier);
        if (!parts.matches()) {
            throw statement.noModel();
        }
        String kind = parts.group(1);
        int amount = parts.group(2) == null ? 0 : position(parts.group(2), value.width());
        return switch (kind) {
            case "lsl" -> value.shift(BinaryOp.SHL, amount);
            case "lsr" -> value.shift(BinaryOp.LSHR, amount);
            case "asr" -> value.shift(BinaryOp.ASHR, amount);
            case "ror" -> value.rotateRight(value.of(amount));
            default ->
                value.extend(Math.min(value.width(), Byte.SIZE << "bhwx".indexOf(kind.charAt(3))), kind.startsWith("s"))
                        .shift(BinaryOp.SHL, amount);
        };
    }

    void write(Bits result) {
        write(statement.operand(0), Word.of(result.resize(Cpu.WIDTH, false)));
    }

    void write(String register, Word word) {
        Word kept = width(register) == Cpu.WIDTH ? word : Word.of(word.number().extend(Integer.SIZE, false));
        if (register.equals(Architecture.STACK_POINTER)) {
            cpu.setStackPointer(kept);
        } else {
            cpu.set(name(register), kept);
        }
    }

    private int position(String text, int width) {
        long position = statement.number(text);
        if (position < 0 || position >= width) {
            throw statement.noModel();
        }
        return (int) position;
    }

    private int width(String register) {
        return name(register).equals(register) ? Cpu.WIDTH : Integer.SIZE;
    }

    private String name(String register) {
        if (!REGISTER.matcher(register).matches()) {
            throw statement.noModel();
        }
        return register.replace('w', 'x');
    }
}
