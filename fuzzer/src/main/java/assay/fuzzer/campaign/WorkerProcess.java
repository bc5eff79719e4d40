package assay.fuzzer.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.fuzzer.worker.Wire;
import assay.fuzzer.worker.Worker;
import assay.optimizer.process.Child;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A worker JVM, as its supervisor sees it. */
final class WorkerProcess implements AutoCloseable {
    /**
     * Three processes of a two-core campaign stay under 3 GB with this heap and the solver's own memory. What one large
     * function took, of either, goes back to the system.
     */
    private static final List<String> MEMORY =
            List.of("-Xms256m", "-Xmx512m", "-XX:-ShrinkHeapInSteps", "-XX:TrimNativeHeapInterval=10000");

    private static final List<String> INHERITED = List.of("assay.llvm.archive", "assay.cache");

    final Wire wire;
    private final Child child;
    private volatile boolean closed;

    /** @param brief whether the run will be over before the JVM's slower compiler has earned what it costs */
    WorkerProcess(boolean brief) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(argument -> argument.matches("(-XX:|-Xlog|--enable-native).*")
                        && !argument.matches("-XX:(AOT(CacheOutput|Mode|Conf)|TieredStop).*"))
                .forEach(command::add);
        INHERITED.stream()
                .filter(key -> System.getProperty(key) != null)
                .forEach(key -> command.add("-D" + key + "=" + System.getProperty(key)));
        command.addAll(MEMORY);
        command.addAll(List.of("-XX:+ExitOnOutOfMemoryError", "-XX:+SuppressFatalErrorMessage"));
        if (brief) {
            command.add("-XX:TieredStopAtLevel=1");
        }
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Worker.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        // Each of glibc's arenas keeps what the solver has freed.
        builder.environment().put("MALLOC_ARENA_MAX", "2");
        child = Child.start(builder);
        wire = new Wire(child.process().inputReader(UTF_8), child.process().outputWriter(UTF_8));
    }

    /** Without the compiler that it is running, which has a limit of its own. */
    long ownBytes() {
        return Child.ownResidentBytes(child.process().pid());
    }

    boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        child.close();
    }
}
