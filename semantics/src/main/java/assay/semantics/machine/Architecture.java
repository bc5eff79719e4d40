package assay.semantics.machine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instruction set with its calling convention. */
sealed interface Architecture permits AArch64, RiscV {
    String STACK_POINTER = "sp";

    /** Where control goes after a statement. */
    sealed interface Flow {
        Flow NEXT = new Next();
        Flow RETURN = new Return();
        Flow TRAP = new Trap();

        record Next() implements Flow {}

        record Return() implements Flow {}

        record Trap() implements Flow {}

        record Jump(String label) implements Flow {}

        record Branch(String label) implements Flow {}
    }

    /** Apple's and Windows's conventions differ from the one that is modelled. */
    static @Nullable Architecture of(String triple) {
        if (triple.matches(".*(apple|darwin|macos|ios|win|ilp32).*")) {
            return null;
        }
        return switch (triple.split("-", 2)[0]) {
            case "aarch64", "arm64" -> new AArch64();
            case "riscv64" -> new RiscV();
            default -> null;
        };
    }

    String comment();

    Flow flow(Statement statement);

    /** Carries out a statement. For a {@link Flow.Branch}, returns whether it is taken. */
    @Nullable
    Bits execute(Cpu cpu, Statement statement);

    /** The register of an argument or a part of a result, of which there are eight. */
    String argument(int index);

    /** How many registers a result may take. */
    int resultRegisters();

    /** Whether a value of two registers starts in an even one. */
    boolean alignsPairs();

    /** How many bits {@code signext} and {@code zeroext} fill, for a value of this width. */
    int extendedWidth(int bits);

    /** How many bits of a plain {@code i1} argument the caller fills with zeros. */
    int booleanWidth();

    String returnAddress();

    /** What a function must leave as it found it, besides the stack pointer and the return address. */
    List<String> preserved();

    /** What a call may change. */
    List<String> clobbered();
}
