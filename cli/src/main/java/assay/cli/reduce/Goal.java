package assay.cli.reduce;

import assay.cli.CommonOptions;
import assay.cli.UsageException;
import assay.fuzzer.reduce.CommandSubject;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Subject;
import assay.ir.edit.Lists;
import assay.optimizer.mlir.MlirOpt;
import assay.optimizer.toolchain.Toolchains;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The input, and what a reduction of it must keep. Exactly one form is given. */
final class Goal {
    @Parameters(index = "0", paramLabel = "FILE", description = "The module: .ll, .bc, .mlir, or - for standard input.")
    Path input = Path.of("");

    @Parameters(
            index = "1..*",
            paramLabel = "COMMAND",
            description = "After --: keep this command's crash or hang. {} is the file, else it goes last.")
    List<String> command = new ArrayList<>();

    @Option(
            names = {"--passes", "-passes"},
            paramLabel = "P",
            description = "Keep what goes wrong in opt with this pipeline: a miscompile, crash, hang or invalid IR.")
    @Nullable
    String passes;

    @Option(names = "--target", paramLabel = "TRIPLE", description = "The same for llc.")
    @Nullable
    String target;

    @Option(
            names = {"--test", "-test"},
            paramLabel = "SCRIPT",
            description = "Keep what makes SCRIPT exit with 0, as llvm-reduce does.")
    @Nullable
    Path script;

    @Option(
            names = {"--test-arg", "-test-arg"},
            paramLabel = "ARG",
            description = "Pass ARG to SCRIPT, before the file. Repeatable.")
    List<String> scriptArguments = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "N|PATH", description = "Keep only what this other LLVM gets right.")
    @Nullable
    String baseline;

    @Option(
            names = "--hang-limit",
            paramLabel = "TIME",
            description = "How long a run must take to be a hang. Default: 5s, and 1ms for each instruction.")
    @Nullable
    Duration hangAfter;

    void check() {
        if (Stream.of(passes, target, script).filter(Objects::nonNull).count() + (command.isEmpty() ? 0 : 1) != 1) {
            throw new UsageException("say what to keep with exactly one of --passes, --target, --test and -- COMMAND");
        }
        if (script == null && !scriptArguments.isEmpty()) {
            throw new UsageException("--test-arg goes with --test");
        }
        if (script != null && baseline != null) {
            throw new UsageException("--baseline does not go with --test: the script decides alone");
        }
        if (script != null && (Files.isDirectory(script) || !Files.isExecutable(script))) {
            throw new UsageException(
                    script + (Files.exists(script) ? ": not executable (try chmod +x)" : ": no such file"));
        }
    }

    boolean isExternal() {
        return script != null || !command.isEmpty();
    }

    /** Without a checker to limit, --timeout is taken to limit the command. */
    Duration hangLimit(int size, CommonOptions common) {
        Duration usual =
                script != null ? Duration.ofDays(1) : Duration.ofSeconds(5).plusMillis(size);
        return hangAfter != null ? hangAfter : isExternal() ? common.timeoutOr(usual) : usual;
    }

    String describe(Fault fault) {
        return script == null ? fault.describe() : fault.description();
    }

    <P> CommandSubject<P> subject(String fileName) {
        return script == null
                ? CommandSubject.crashing(command, fileName)
                : CommandSubject.script(
                        Lists.concat(List.of(script.toAbsolutePath().toString()), scriptArguments), fileName);
    }

    /** The command with the baseline's tool of the same name. */
    <P> @Nullable Subject<P> baselineSubject(String fileName) {
        if (baseline == null) {
            return null;
        }
        List<String> words = new ArrayList<>(command);
        String tool = words.getFirst().replaceFirst(".*/", "").replaceFirst("-\\d+$", "");
        words.set(
                0,
                tool.equals("mlir-opt")
                        ? MlirOpt.find(baseline).spec()
                        : Toolchains.find(baseline).tool(tool));
        return CommandSubject.crashing(words, fileName);
    }
}
