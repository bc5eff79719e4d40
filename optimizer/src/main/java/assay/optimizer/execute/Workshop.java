package assay.optimizer.execute;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Lists;
import assay.optimizer.Compiler;
import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import assay.optimizer.toolchain.Programs;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.ToolchainException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tools that turn one target's assembly into a running process. */
public record Workshop(
        Processor processor, Compiler harnessCompiler, List<String> assembler, String linker, List<String> emulator) {
    /** The options that decide which instructions exist and how arguments are passed. */
    private static final Pattern OF_THE_MACHINE = Pattern.compile("--?(mcpu|mattr|target-abi)=.*");

    private static final Pattern UNDEFINED = Pattern.compile("undefined (?:\\w+ )?symbol: (\\S+)");
    private static final int LAST_WITH_TYPED_POINTERS = 14;

    /**
     * A program, and the symbols that it lacks: functions that use those must not be run.
     */
    public record Linked(Path program, Set<String> undefined) {}

    /** The assembler refuses the text. */
    public static final class BadAssembly extends RuntimeException {
        private static final long serialVersionUID = 1;

        BadAssembly(String message) {
            super(message);
        }
    }

    /**
     * Throws {@link ToolchainException}, with how to mend that, if a tool is missing or the target cannot be run.
     *
     * @param limit for each tool. The compiler of the harness is the one under test, and may loop and allocate as well
     */
    public static Workshop of(Toolchain toolchain, String triple, List<String> toolArguments, Duration limit) {
        Processor processor = Processor.of(triple);
        if (processor == null) {
            throw new ToolchainException(
                    "code for " + triple + " cannot be run: that of x86_64, aarch64 and riscv64 can");
        }
        List<String> machine = Lists.filter(toolArguments, OF_THE_MACHINE.asMatchPredicate());
        // The harness must not share the bugs of the selector and the optimizations under test.
        Compiler llc = Compiler.llc(toolchain, triple, machine)
                .withTime(limit)
                .withArguments(List.of("-O0", "-fast-isel=0", "-global-isel=0", "-filetype=obj"));
        List<String> emulator = processor.isNative()
                ? List.of()
                : Lists.concat(
                        List.of(find(
                                List.of("qemu-" + processor.triple(), "qemu-" + processor.triple() + "-static"),
                                "qemu-user")),
                        processor.emulatorOptions());
        return new Workshop(
                processor,
                toolchain.major() == LAST_WITH_TYPED_POINTERS ? llc.withArguments(List.of("-opaque-pointers")) : llc,
                Lists.concat(
                        List.of(tool(toolchain, "llvm-mc", "llvm"), "-triple=" + triple, "-filetype=obj"), machine),
                tool(toolchain, "ld.lld", "lld"),
                emulator);
    }

    /** Links tested code with a harness in IR, inside the folder. */
    public Linked link(String assembly, String harness, Path folder) {
        Limits limits = harnessCompiler.limits().forInput(assembly.length());
        String tested = folder.resolve("tested.o").toString();
        ProcessResult assembled = Processes.run(
                Lists.concat(assembler, List.of("-o", tested)),
                emulator.isEmpty() ? assembly : processor.forEmulator(assembly),
                limits);
        if (!assembled.succeeded()) {
            throw new BadAssembly(assembled
                    .err()
                    .lines()
                    .filter(line -> line.contains("error"))
                    .findFirst()
                    .orElse("the assembler fails"));
        }
        String caller = folder.resolve("harness.o").toString();
        require(
                harnessCompiler.withArguments(List.of("-o", caller)).run(harness),
                "llc cannot compile the code that calls it");
        Path program = folder.resolve("program");
        ProcessResult linked = Processes.run(
                List.of(
                        linker,
                        "--threads=1",
                        "--no-demangle",
                        "--warn-unresolved-symbols",
                        "-o",
                        program.toString(),
                        tested,
                        caller),
                "",
                limits);
        require(linked, "it cannot be linked");
        return new Linked(
                program,
                UNDEFINED
                        .matcher(linked.err())
                        .results()
                        .map(match -> match.group(1))
                        .collect(Collectors.toSet()));
    }

    /** Runs a program, whose standard output goes to the file. */
    public ProcessResult run(Path program, byte[] input, Path output, Duration limit) {
        ProcessBuilder builder = new ProcessBuilder(Lists.concat(emulator, List.of(program.toString())))
                .directory(requireNonNull(program.getParent()).toFile())
                .redirectOutput(output.toFile());
        return Processes.run(builder, input, Limits.DEFAULT.withTime(limit).forInput(input.length), null);
    }

    private static void require(ProcessResult result, String problem) {
        if (!result.succeeded()) {
            throw new ToolchainException(problem + ": "
                    + result.err()
                            .lines()
                            .filter(line -> !line.contains("warning") && !line.startsWith(">>>"))
                            .findFirst()
                            .orElse(""));
        }
    }

    /** The toolchain's own, or else any other release's. */
    private static String tool(Toolchain toolchain, String name, String debianPackage) {
        try {
            return toolchain.tool(name);
        } catch (ToolchainException absent) {
            return find(Stream.concat(Programs.numbered(name), Stream.of(name)).toList(), debianPackage);
        }
    }

    private static String find(List<String> names, String debianPackage) {
        return Programs.find(names.stream())
                .orElseThrow(() -> new ToolchainException(
                        "running the code needs " + names.getLast().replace("-static", "")
                                + ", which is missing (apt install " + debianPackage + ")"))
                .toString();
    }
}
