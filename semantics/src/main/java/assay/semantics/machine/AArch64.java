package assay.semantics.machine;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scalar integer instructions of AArch64: control, and the convention. */
final class AArch64 implements Architecture {
    @Override
    public String comment() {
        return "//";
    }

    @Override
    public Flow flow(Statement s) {
        return switch (s.mnemonic()) {
            case "ret" -> Flow.RETURN;
            case "brk" -> Flow.TRAP;
            case "b" -> Helpers.isKnown(s.operand(0)) ? Flow.RETURN : new Flow.Jump(s.operand(0));
            case "cbz", "cbnz" -> new Flow.Branch(s.operand(1));
            case "tbz", "tbnz" -> new Flow.Branch(s.operand(2));
            default -> s.mnemonic().startsWith("b.") ? new Flow.Branch(s.operand(0)) : Flow.NEXT;
        };
    }

    @Override
    public @Nullable Bits execute(Cpu cpu, Statement s) {
        ArmOperands operands = new ArmOperands(cpu, s);
        String name = s.mnemonic();
        switch (name) {
            case "nop", "brk" -> {}
            case "ret" -> {
                if (s.size() > 0 && !s.operand(0).equals(returnAddress())) {
                    throw s.noModel();
                }
            }
            case "b", "bl" -> {
                if (!(flow(s) instanceof Flow.Jump)) {
                    Helpers.call(cpu, s.operand(0), name.equals("b"));
                }
            }
            case "cbz", "cbnz", "tbz", "tbnz" -> {
                Bits tested = name.startsWith("c")
                        ? operands.bits(0)
                        : operands.bits(0).field(operands.position(1), 1);
                return name.contains("n") ? tested.isZero().not() : tested.isZero();
            }
            default -> {
                if (name.startsWith("b.")) {
                    return ArmFlags.holds(cpu, s, name.substring(2));
                } else if (name.startsWith("ld") || name.startsWith("st")) {
                    ArmAccesses.execute(operands);
                } else {
                    ArmArithmetic.execute(new ArmOperands(cpu, ArmAliases.spellOut(s)));
                }
            }
        }
        return null;
    }

    @Override
    public String argument(int index) {
        return "x" + index;
    }

    @Override
    public int resultRegisters() {
        return 8;
    }

    @Override
    public boolean alignsPairs() {
        return true;
    }

    @Override
    public int extendedWidth(int bits) {
        return bits <= Integer.SIZE ? Integer.SIZE : Math.ceilDiv(bits, Cpu.WIDTH) * Cpu.WIDTH;
    }

    @Override
    public int booleanWidth() {
        return Byte.SIZE;
    }

    @Override
    public String returnAddress() {
        return "x30";
    }

    @Override
    public List<String> preserved() {
        return IntStream.rangeClosed(19, 29).mapToObj(this::argument).toList();
    }

    @Override
    public List<String> clobbered() {
        return Stream.concat(
                        IntStream.rangeClosed(0, 18).mapToObj(this::argument),
                        Stream.of("flag N", "flag Z", "flag C", "flag V"))
                .toList();
    }
}
