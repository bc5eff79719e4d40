package assay.fuzzer.reduce;

import assay.ir.edit.Lists;
import assay.optimizer.Compilation;
import assay.optimizer.Failure;
import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import assay.optimizer.toolchain.ToolchainException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A user's command, which is given each program as a file. */
public final class CommandSubject<P> implements Subject<P> {
    private static final int NOT_FOUND = 127;
    private static final String PLACEHOLDER = "{}";
    /** Once its stack is dumped a compiler has nothing more to say, though clang goes on to write a reproducer. */
    private static final Pattern DUMPED =
            Pattern.compile("(?m)error: clang frontend command failed|^Stack dump without symbol names");

    private static final Pattern MESSAGE = Pattern.compile("LLVM ERROR|error in backend|Assertion |UNREACHABLE");

    private final List<String> command;
    private final String fileName;
    private final boolean script;
    private final Map<String, String> environment;

    private CommandSubject(List<String> command, String fileName, boolean script, Map<String, String> environment) {
        this.command = command;
        this.environment = environment;
        this.fileName = fileName;
        this.script = script;
    }

    /** A command that goes wrong by crashing or hanging. {@code {}} in it is the file, which otherwise goes last. */
    public static <P> CommandSubject<P> crashing(List<String> command, String fileName) {
        boolean placed = command.stream().anyMatch(word -> word.contains(PLACEHOLDER));
        return new CommandSubject<>(
                placed ? command : Lists.concat(command, List.of(PLACEHOLDER)), fileName, false, Map.of());
    }

    /** A script that exits with 0 for an interesting file, which goes last. */
    public static <P> CommandSubject<P> script(List<String> command, String fileName) {
        return new CommandSubject<>(Lists.concat(command, List.of(PLACEHOLDER)), fileName, true, Map.of());
    }

    /** The same, with glibc filling new and freed memory with junk, which its cache of small blocks would bypass. */
    public CommandSubject<P> withScribbledHeap() {
        return new CommandSubject<>(
                command,
                fileName,
                script,
                Map.of("GLIBC_TUNABLES", "glibc.malloc.perturb=165:glibc.malloc.tcache_count=0"));
    }

    @Override
    public Compilation run(String text, Duration limit) {
        ProcessResult result = execute(text, limit);
        Failure failure = script
                ? (result.succeeded()
                        ? new Failure(Failure.Kind.CRASH, "the script exits with 0", null, null, List.of(), "")
                        : null)
                : Failure.of(result);
        if (failure != null) {
            return new Compilation.Failed(failure);
        }
        if (result.succeeded()) {
            return new Compilation.Compiled("", result.elapsed());
        }
        if (result.status() == NOT_FOUND && result.err().startsWith("setsid:")) {
            throw new ToolchainException(command.getFirst() + ": no such command");
        }
        String ending = result.ending() == ProcessResult.Ending.EXITED
                ? "it exits with status " + result.status()
                : "it does not finish";
        return new Compilation.Rejected((ending + "\n" + result.err()).strip());
    }

    /** A crash that leaves no message is known by its signal, so that one must be waited for. */
    private static boolean hasSaidAll(String log) {

        return DUMPED.matcher(log).find() && MESSAGE.matcher(log).find();
    }

    private ProcessResult execute(String text, Duration limit) {
        // A folder of its own, because tools write their output beside their input.
        try (Scratch scratch = new Scratch()) {
            String file =
                    Files.writeString(scratch.folder().resolve(fileName), text).toString();
            List<String> words = new ArrayList<>(command);
            int from = script ? words.size() - 1 : 0;
            words.subList(from, words.size()).replaceAll(word -> word.replace(PLACEHOLDER, file));
            ProcessBuilder builder = new ProcessBuilder(words).redirectOutput(ProcessBuilder.Redirect.DISCARD);
            builder.environment().putAll(environment);
            return Processes.run(
                    builder, new byte[0], Limits.DEFAULT.withTime(limit), script ? null : CommandSubject::hasSaidAll);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
