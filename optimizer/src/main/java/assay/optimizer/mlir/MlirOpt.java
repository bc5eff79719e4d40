package assay.optimizer.mlir;

import assay.ir.edit.Lists;
import assay.optimizer.Compilation;
import assay.optimizer.Failure;
import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import assay.optimizer.toolchain.Programs;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.ToolchainException;
import assay.optimizer.toolchain.Toolchains;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code mlir-opt} with a pipeline. It prints the generic form.
 *
 * @param passes names with commas between them, or the text of {@code --pass-pipeline}; empty for none
 */
public record MlirOpt(String program, String passes, List<String> toolArguments, Duration limit) {
    private static final String SEPARATOR = "// -----";
    private static final Pattern ERROR =
            Pattern.compile("(?m)^(?:(?:within split at )?<stdin>:(\\d+))?.*?\\berror: (.*)");

    /**
     * The {@code mlir-opt} that {@code --llvm} names, which need have no {@code opt} beside it.
     *
     * @param spec null for the one on the PATH, else the newest {@code mlir-opt-N}
     */
    public static Toolchain find(@Nullable String spec) {
        Stream<String> names;
        if (spec == null) {
            names = Stream.concat(Stream.of("mlir-opt"), Programs.numbered("mlir-opt"));
        } else if (spec.matches("\\d{1,3}")) {
            names = Stream.of(
                    "mlir-opt-" + spec,
                    "/usr/lib/llvm-" + spec + "/bin/mlir-opt",
                    "/opt/llvm" + spec + "/bin/mlir-opt");
        } else {
            String given = Path.of(spec).toAbsolutePath().toString();
            names = Stream.of(
                    given.replaceFirst("/(opt[^/]*)$", "/mlir-$1"),
                    given + "/mlir-opt",
                    given + "/bin/mlir-opt",
                    given + "/build/bin/mlir-opt");
        }
        Path found = Programs.find(names)
                .orElseThrow(() ->
                        new ToolchainException("there is no mlir-opt" + (spec == null ? "" : " for --llvm " + spec)
                                + ": install mlir-N-tools (apt) or mlir (conda-forge), or give --llvm its folder"));
        return Toolchains.find(found.toString());
    }

    public MlirOpt withPasses(String changed) {
        return new MlirOpt(program, changed, toolArguments, limit);
    }

    public MlirOpt withLimit(Duration changed) {
        return new MlirOpt(program, passes, toolArguments, changed);
    }

    /** As a person would write them. */
    public static List<String> arguments(String passes) {
        if (passes.contains("(")) {
            return List.of("--pass-pipeline="
                    + (passes.startsWith("builtin.module(") ? passes : "builtin.module(" + passes + ")"));
        }
        // As flags, passes are nested under the operations that they run on.
        return Stream.of(passes.split(",(?![^{]*\\})"))
                .filter(pass -> !pass.isBlank())
                .map(pass -> "--" + pass.strip().replaceFirst("\\{(.*)\\}$", "=$1"))
                .toList();
    }

    /** A pass that reports a failure of its own has rejected the input, and is not at fault. */
    public Compilation compile(String module) {
        ProcessResult result = run(module, "--mlir-print-op-generic");
        if (result.succeeded()) {
            return new Compilation.Compiled(result.out(), result.elapsed());
        }
        Matcher error = ERROR.matcher(result.err());
        if (Failure.of(result) instanceof Failure failure) {
            return new Compilation.Failed(failure);
        } else if (error.find()) {
            // Only the verifier's complaint goes away when it is not run after each pass.
            ProcessResult unverified = run(module, "--verify-each=false");
            Matcher again = ERROR.matcher(unverified.err());
            if (!again.find() || !again.group(2).equals(error.group(2))) {
                return new Compilation.Failed(invalid(error.group(2), result.err()));
            }
        }
        return new Compilation.Rejected(
                result.err().isBlank() ? "a pass failed" : result.err().strip());
    }

    /** The module in custom syntax, or as it is if it cannot be printed so. */
    public String custom(String module) {
        ProcessResult result = withPasses("").run(module, "--mlir-print-op-generic=false");
        return result.succeeded() ? result.out().stripTrailing() + "\n" : module;
    }

    /**
     * Compiles many modules in one process, and goes on after a crash. Any error counts as invalid output here, so
     * confirm those with {@link #compile}.
     *
     * @param enough asked of each result in order; true ends the list with it
     */
    public List<Compilation> compileAll(List<String> modules, Predicate<Compilation> enough) {
        List<Compilation> results = new ArrayList<>();
        while (results.size() < modules.size()) {
            for (Compilation result : untilItDies(modules.subList(results.size(), modules.size()))) {
                results.add(result);
                if (enough.test(result)) {
                    return results;
                }
            }
        }
        return results;
    }

    private List<Compilation> untilItDies(List<String> modules) {
        if (modules.size() == 1) {
            return List.of(compile(modules.getFirst()));
        }
        ProcessResult result =
                run(String.join(SEPARATOR + "\n", modules), "--mlir-print-op-generic", "--split-input-file");
        Failure failure = Failure.of(result);
        List<String> outputs = List.of(result.out().split("(?m)^" + SEPARATOR + "$", -1));
        TreeMap<Integer, String> errors = new TreeMap<>();
        ERROR.matcher(result.err())
                .results()
                .filter(error -> error.group(1) != null)
                .forEach(error -> errors.putIfAbsent(Integer.parseInt(error.group(1)), error.group(2)));
        List<Compilation> results = new ArrayList<>();
        int line = 0;
        for (int i = 0; i < Math.min(modules.size(), outputs.size() - (failure == null ? 0 : 1)); i++) {
            int lines = (int) modules.get(i).chars().filter(c -> c == '\n').count();
            Map.Entry<Integer, String> error =
                    errors.subMap(line, line + lines + 1).firstEntry();
            line += lines + 1;
            results.add(
                    !outputs.get(i).isBlank()
                            ? new Compilation.Compiled(outputs.get(i), result.elapsed())
                            : error == null
                                    ? compile(modules.get(i))
                                    : new Compilation.Failed(invalid(error.getValue(), "")));
        }
        // Output is buffered, so the module that killed it is this one or one soon after.
        for (boolean alive = true; alive && results.size() < modules.size(); ) {
            results.add(compile(modules.get(results.size())));
            alive = results.size() < outputs.size() + 3
                    && !(results.getLast() instanceof Compilation.Failed failed
                            && failed.failure().kind() != Failure.Kind.INVALID);
        }
        return results;
    }

    /** Throws {@link ToolchainException} if it refuses even an empty module, as for an unknown pass. */
    public void requireUsable() {
        if (compile("") instanceof Compilation.Rejected(String message)) {
            throw new ToolchainException(message.lines().findFirst().orElse(""));
        }
    }

    public String help() {
        return Processes.run(List.of(program, "--help"), "", Limits.DEFAULT).out();
    }

    /** Types and counts vary with the input, and the bug does not. */
    public static Failure invalid(String complaint, String log) {
        return Failure.invalid(
                complaint
                        .replaceAll("(?<!^)'[^']*'", "_")
                        .replaceAll("\\b(i\\d+|index)\\b", "_")
                        .replaceAll("_(, _)+", "_"),
                log);
    }

    /** The first error in a log, or null. */
    public static @Nullable String firstError(String log) {
        Matcher error = ERROR.matcher(log);
        return error.find() ? error.group(2) : null;
    }

    private ProcessResult run(String input, String... options) {
        List<String> command =
                new ArrayList<>(List.of(program, "--mlir-disable-threading", "--allow-unregistered-dialect"));
        command.addAll(arguments(passes));
        command.addAll(Lists.filter(toolArguments, argument -> !argument.endsWith("allow-unregistered-dialect")));
        command.addAll(List.of(options));
        return Processes.run(command, input, Limits.DEFAULT.withTime(limit).forInput(input.length()));
    }
}
