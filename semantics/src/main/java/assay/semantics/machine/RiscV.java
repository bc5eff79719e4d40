package assay.semantics.machine;

import assay.ir.edit.Lists;
import assay.ir.llvm.IntPredicate;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** RV64I with M, Zba, Zbb and Zbs: registers, control and memory. {@link RiscVArithmetic} has the rest. */
final class RiscV implements Architecture {
    private static final List<String> NAMES = List.of(
            ("zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7" + " s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6")
                    .split(" "));
    private static final Pattern BRANCH = Pattern.compile("b(eq|ne|lt|ge|gt|le)([uz]?)");
    private static final Pattern ACCESS = Pattern.compile("([ls])([bhwd])(u?)");
    private static final Pattern ADDRESS = Pattern.compile("(.*)\\((\\w+)\\)");
    private static final Pattern RELOCATION = Pattern.compile("%(hi|lo)\\((.*)\\)");

    @Override
    public String comment() {
        return "#";
    }

    @Override
    public Flow flow(Statement s) {
        return switch (s.mnemonic()) {
            case "ret", "tail" -> Flow.RETURN;
            case "unimp" -> Flow.TRAP;
            case "j" -> new Flow.Jump(s.operand(0));
            default ->
                BRANCH.matcher(s.mnemonic()).matches() && s.size() > 1
                        ? new Flow.Branch(s.operands().getLast())
                        : Flow.NEXT;
        };
    }

    @Override
    public @Nullable Bits execute(Cpu cpu, Statement s) {
        Matcher branch = BRANCH.matcher(s.mnemonic());
        if (branch.matches()) {
            String relation = branch.group(1).toUpperCase(Locale.ROOT);
            String sign = relation.equals("EQ") || relation.equals("NE")
                    ? ""
                    : branch.group(2).equals("u") ? "U" : "S";
            Bits right = branch.group(2).equals("z")
                    ? cpu.constant(0)
                    : read(cpu, s, s.operand(1)).number();
            return read(cpu, s, s.operand(0)).number().is(IntPredicate.valueOf(sign + relation), right);
        }
        Matcher access = ACCESS.matcher(s.mnemonic());
        if (access.matches()) {
            access(cpu, s, access);
            return null;
        }
        switch (s.mnemonic()) {
            case "ret", "unimp", "j", "nop" -> {}
            case "call", "tail" ->
                Helpers.call(
                        cpu,
                        s.operands().size() == 1 ? s.operand(0) : "a routine with its own link register",
                        s.mnemonic().equals("tail"));
            default -> write(cpu, s, compute(cpu, s));
        }
        return null;
    }

    private static Word compute(Cpu cpu, Statement s) {
        Matcher relocation = RELOCATION.matcher(s.operand(Math.max(1, s.size() - 1)));
        if (relocation.matches()) {
            return switch (s.mnemonic() + " " + relocation.group(1)) {
                case "lui hi" -> cpu.page(relocation.group(2));
                case "addi lo" -> cpu.complete(read(cpu, s, s.operand(1)), relocation.group(2));
                default -> throw s.noModel();
            };
        }
        return RiscVArithmetic.compute(
                s,
                index -> s.operand(index).matches("-?\\d.*")
                        ? Word.of(cpu.constant(s.number(s.operand(index))))
                        : read(cpu, s, s.operand(index)));
    }

    private static void access(Cpu cpu, Statement s, Matcher kind) {
        Matcher parts = ADDRESS.matcher(s.operand(1));
        if (!parts.matches()) {
            throw s.noModel();
        }
        Word base = read(cpu, s, parts.group(2));
        Matcher relocation = RELOCATION.matcher(parts.group(1));
        Word address = relocation.matches() && relocation.group(1).equals("lo")
                ? cpu.complete(base, relocation.group(2))
                : base.plus(cpu.constant(parts.group(1).isEmpty() ? 0 : s.number(parts.group(1))));
        int bytes = 1 << "bhwd".indexOf(kind.group(2));
        if (kind.group(1).equals("l")) {
            write(cpu, s, cpu.load(address, bytes, kind.group(3).isEmpty()));
        } else {
            cpu.store(address, bytes, read(cpu, s, s.operand(0)));
        }
    }

    private static Word read(Cpu cpu, Statement s, String register) {
        String name = name(s, register);
        return name.equals("zero") ? Word.of(cpu.constant(0)) : cpu.get(name);
    }

    private static void write(Cpu cpu, Statement s, Word word) {
        String name = name(s, s.operand(0));
        if (name.equals(STACK_POINTER)) {
            cpu.setStackPointer(word);
        } else {
            cpu.set(name, word);
        }
    }

    private static String name(Statement s, String register) {
        if (register.matches("x([12]?\\d|3[01])")) {
            return NAMES.get(Integer.parseInt(register.substring(1)));
        }
        if (!register.equals("fp") && !NAMES.contains(register)) {
            throw s.noModel();
        }
        return register.equals("fp") ? "s0" : register;
    }

    @Override
    public String argument(int index) {
        return "a" + index;
    }

    @Override
    public int resultRegisters() {
        return 2;
    }

    @Override
    public boolean alignsPairs() {
        return false;
    }

    @Override
    public int extendedWidth(int bits) {
        return Math.ceilDiv(bits, Cpu.WIDTH) * Cpu.WIDTH;
    }

    @Override
    public int booleanWidth() {
        return 1;
    }

    @Override
    public String returnAddress() {
        return "ra";
    }

    @Override
    public List<String> preserved() {
        return Lists.filter(NAMES, name -> name.matches("s\\d+|[gt]p"));
    }

    @Override
    public List<String> clobbered() {
        return Lists.filter(NAMES, name -> name.matches("[at]\\d"));
    }
}
