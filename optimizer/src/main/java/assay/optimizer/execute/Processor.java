package assay.optimizer.execute;

import assay.ir.edit.Lists;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The processors whose code can be run, each with the few instructions that a Linux program needs of its own. */
public enum Processor {
    X86_64("amd64", "", """
            _start: andq $-16, %rsp; callq assay.main; movl $60, %eax; xorl %edi, %edi; syscall
            assay.read: movl $0, %eax; syscall; retq
            assay.write: movl $1, %eax; syscall; retq"""),
    AARCH64("aarch64", "", """
            _start: bl assay.main; mov x8, #93; mov x0, #0; svc #0
            assay.read: mov x8, #63; svc #0; ret
            assay.write: mov x8, #64; svc #0; ret"""),
    RISCV64("riscv64", "rv64,v=true,vext_spec=v1.0", """
            _start: call assay.main; li a7, 93; li a0, 0; ecall
            assay.read: li a7, 63; ecall; ret
            assay.write: li a7, 64; ecall; ret""");

    private final String javaName;
    private final String emulatedCpu;
    private final String start;

    Processor(String javaName, String emulatedCpu, String start) {
        this.javaName = javaName;
        this.emulatedCpu = emulatedCpu;
        this.start = start;
    }

    /** Null unless the triple is for one of these, with Linux's object format and convention. */
    public static @Nullable Processor of(String triple) {
        String name = triple.replaceFirst("-(unknown|pc|none|linux|gnu|musl|elf|-)*$", "")
                .replace("arm64", "aarch64");
        return Stream.of(values())
                .filter(processor -> processor.triple().equals(name))
                .findFirst()
                .orElse(null);
    }

    public String triple() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Assembly that calls {@code assay.main} and exits, and defines {@code assay.read} and {@code assay.write}. */
    public List<String> startUp() {
        return Lists.concat(
                List.of(".text", ".globl _start, assay.read, assay.write"),
                start.lines().toList());
    }

    /** The same code, in a form that the emulator gets right: in qemu 7.2, ctzw looks at all 64 bits. */
    String forEmulator(String assembly) {
        return this == RISCV64
                ? assembly.replaceAll("\\bctzw\\s+(\\w+),\\s*(\\w+)", "zext.w $1, $2; ctzw $1, $1")
                : assembly;
    }

    boolean isNative() {
        return javaName.equals(System.getProperty("os.arch"));
    }

    List<String> emulatorOptions() {
        return emulatedCpu.isEmpty() ? List.of() : List.of("-cpu", emulatedCpu);
    }
}
