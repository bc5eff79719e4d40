package assay.semantics.machine;

import assay.ir.llvm.BinaryOp;
import assay.semantics.model.Unsupported;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The routines of the compiler's runtime that integer code calls in place of an instruction. */
final class Helpers {
    private static final Pattern NAME = Pattern.compile("__(mul|u?div|u?mod)([dt])i3(@plt)?");

    private Helpers() {}

    static boolean isKnown(String name) {
        return NAME.matcher(name).matches();
    }

    /** In a tail call the routine returns in the caller's stead, so the return address stays. */
    static void call(Cpu cpu, String name, boolean tail) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new Unsupported("a call of " + name + " in machine code");
        }
        Architecture architecture = cpu.assembly.architecture;
        int words = parts.group(2).equals("t") ? 2 : 1;
        BinaryOp op = switch (parts.group(1)) {
            case "mul" -> BinaryOp.MUL;
            case "div" -> BinaryOp.SDIV;
            case "udiv" -> BinaryOp.UDIV;
            case "mod" -> BinaryOp.SREM;
            default -> BinaryOp.UREM;
        };
        // As in C, dividing by zero here is undefined.
        Bits result = argument(cpu, 0, words).apply(op, argument(cpu, words, words));
        architecture.clobbered().forEach(cpu::clobber);
        if (!tail) {
            cpu.clobber(architecture.returnAddress());
        }
        for (int i = 0; i < words; i++) {
            cpu.set(architecture.argument(i), Word.of(result.field((long) i * Cpu.WIDTH, Cpu.WIDTH)));
        }
    }

    private static Bits argument(Cpu cpu, int first, int words) {
        Bits low = cpu.get(cpu.assembly.architecture.argument(first)).number();
        return words == 1
                ? low
                : low.under(
                        cpu.get(cpu.assembly.architecture.argument(first + 1)).number());
    }
}
