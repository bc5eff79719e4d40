package assay.cli.verify;

import assay.cli.UsageException;
import assay.optimizer.process.Limits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what kind of check {@code verify} makes. */
final class Mode {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?:-(\\d{1,4}))?");
    private static final int MAX_WIDTH = 1024;

    @Option(
            names = {"--passes", "-passes"},
            paramLabel = "P",
            description = "Run opt with this pipeline, and check what it does. Default: O2, if there is no @src.")
    @Nullable
    String passes;

    @Option(
            names = "--target",
            paramLabel = "TRIPLE",
            description =
                    "Run llc for this target, and check the machine code; or check FILE.s against the source before it.")
    @Nullable
    String target;

    @Option(names = "--each", description = "Check after every pass, and name the first at fault.")
    boolean each;

    @Option(names = "--lit", description = "Run each opt RUN line of LLVM's tests, and check what it does.")
    boolean lit;

    @Option(
            names = "--baseline",
            paramLabel = "N|PATH",
            description = "Check only what this LLVM compiles differently, and report only what it gets right.")
    @Nullable
    String baseline;

    @Option(names = "--known", paramLabel = "FILE", description = "More known classes of bug, as JSON. Repeatable.")
    List<Path> known = new ArrayList<>();

    @Option(names = "--hang-limit", paramLabel = "TIME", description = "How long one run of opt may take. Default: 1m.")
    Duration hangLimit = Limits.DEFAULT.time();

    @Option(
            names = "--widths",
            paramLabel = "LIST",
            description = "Carry the proof to these integer widths, such as 1-16,32,64.")
    @Nullable
    String widths;

    @Option(
            names = "--infer-flags",
            description = "Find the flags that the target may carry, and those that the source does not need.")
    boolean inferFlags;

    /** Whether every input goes through {@code opt}, whatever it holds. */
    boolean compiles() {
        return target != null || passes != null || each || lit || baseline != null;
    }

    /** Whether every input must be a proof with {@code @src} and {@code @tgt}. */
    boolean studies() {
        return widths != null || inferFlags;
    }

    void requireConsistent() {
        if (target != null && (passes != null || each || lit)) {
            throw new UsageException("--target checks llc, so it cannot go with --passes, --each or --lit");
        }
        if (lit && (passes != null || each)) {
            throw new UsageException("--lit takes the passes from each test, so it cannot go with --passes or --each");
        }
        if ((studies() && compiles()) || (widths != null && inferFlags)) {
            throw new UsageException(
                    "--widths and --infer-flags each take a @src and @tgt, and go with no other kind of check");
        }
        widthList();
    }

    List<Integer> widthList() {
        Set<Integer> all = new TreeSet<>();
        for (String part : widths == null ? new String[0] : widths.split(",", -1)) {
            Matcher range = RANGE.matcher(part.strip());
            int low = range.matches() ? Integer.parseInt(range.group(1)) : 0;
            int high = low > 0 && range.group(2) != null ? Integer.parseInt(range.group(2)) : low;
            if (low < 1 || high < low || high > MAX_WIDTH) {
                throw new UsageException(
                        "--widths takes widths from 1 to " + MAX_WIDTH + ", such as 1-16,32, and not '" + part + "'");
            }
            IntStream.rangeClosed(low, high).forEach(all::add);
        }
        return List.copyOf(all);
    }
}
