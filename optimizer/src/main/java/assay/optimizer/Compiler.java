package assay.optimizer;

import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import assay.optimizer.toolchain.Toolchain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A tool with its options, which reads a module on standard input and writes to standard output. */
public record Compiler(Toolchain toolchain, List<String> command, Limits limits) {
    private static final String OPAQUE_POINTERS = "-opaque-pointers";

    /** {@code opt} with a pipeline: see {@link Pipelines#arguments}. */
    public static Compiler opt(Toolchain toolchain, String passes, List<String> toolArguments) {
        List<String> command = new ArrayList<>(toolchain.opt());
        command.addAll(Pipelines.arguments(passes, toolchain.major()));
        if (!toolchain.isBundled()) {
            command.add("-S");
        }
        return new Compiler(toolchain, command, Limits.DEFAULT).withArguments(toolArguments);
    }

    public static Compiler llc(Toolchain toolchain, String triple, List<String> toolArguments) {
        List<String> command = List.of(toolchain.tool("llc"), "-mtriple=" + triple);
        return new Compiler(toolchain, command, Limits.DEFAULT).withArguments(toolArguments);
    }

    /** LLVM's verifier alone, which rejects what it finds wrong. */
    public static Compiler verifier(Toolchain toolchain) {
        return opt(toolchain, "verify", List.of());
    }

    public Compiler withArguments(List<String> arguments) {
        return new Compiler(
                toolchain, Stream.concat(command.stream(), arguments.stream()).toList(), limits);
    }

    public Compiler withTime(Duration time) {
        return new Compiler(toolchain, command, limits.withTime(time));
    }

    public Compilation compile(String module) {
        ProcessResult result = run(module);
        if (result.succeeded()) {
            return new Compilation.Compiled(result.out(), result.elapsed());
        }
        Failure failure = Failure.of(result);
        if (failure == null) {
            return rejected(result);
        }
        if (failure.kind() == Failure.Kind.INVALID) {
            // Some releases say the same of input that was broken before any pass ran.
            ProcessResult alone = verifier(toolchain).run(module);
            if (!alone.succeeded()) {
                return rejected(alone);
            }
        }
        return new Compilation.Failed(failure);
    }

    /** The bare result, for a caller that reads the standard error. */
    public ProcessResult run(String module) {
        ProcessResult result = Processes.run(command, module, limits.forInput(module.length()));
        boolean wantsFlag = !result.succeeded() && result.err().contains("only supported in " + OPAQUE_POINTERS);
        return wantsFlag && !command.contains(OPAQUE_POINTERS)
                ? withArguments(List.of(OPAQUE_POINTERS)).run(module)
                : result;
    }

    private static Compilation rejected(ProcessResult result) {
        String message = result.err().split("PLEASE submit|Stack dump")[0].strip();
        return new Compilation.Rejected(message.isEmpty() ? "ended with status " + result.status() : message);
    }
}
