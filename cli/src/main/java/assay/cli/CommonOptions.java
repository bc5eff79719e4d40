package assay.cli;

import assay.optimizer.toolchain.Toolchain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that drives a compiler. */
public final class CommonOptions {
    private static final int MAX_JOBS = 1024;

    @Mixin
    private LlvmOption llvm = new LlvmOption();

    @Option(
            names = {"--jobs", "-j"},
            paramLabel = "N",
            description = "How many cores to use. Default: all.")
    private int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--timeout", paramLabel = "TIME", description = "The limit for checking one function, such as 2s.")
    private @Nullable Duration timeout;

    @Option(names = "--json", description = "Print results as JSON, one object to a line.")
    private boolean json;

    @Option(names = "--tool-arg", paramLabel = "ARG", description = "Pass ARG to the compiler. Repeatable.")
    private List<String> toolArguments = new ArrayList<>();

    public LlvmOption llvm() {
        return llvm;
    }

    /** The LLVM to use. The first call says which one that is. */
    public Toolchain toolchain() {
        return llvm.toolchain();
    }

    public int jobs() {
        if (jobs < 1 || jobs > MAX_JOBS) {
            throw new UsageException("--jobs must be from 1 to " + MAX_JOBS);
        }
        return jobs;
    }

    public Duration timeout() {
        return timeoutOr(Duration.ofSeconds(2));
    }

    public Duration timeoutOr(Duration otherwise) {
        return timeout == null ? otherwise : timeout;
    }

    public boolean json() {
        return json;
    }

    public List<String> toolArguments() {
        return List.copyOf(toolArguments);
    }
}
