package assay.optimizer.blame;

import static java.util.Objects.requireNonNull;

import assay.optimizer.Compiler;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.toolchain.Toolchain;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks a toolchain which passes a level such as {@code O2} stands for. */
final class Levels {
    private static final Pattern LEVEL = Pattern.compile("-?O[0-3sz]|(default|(thin)?lto(-pre-link)?)<O[0-3sz]>");
    private static final String LEGACY_LINE = "Pass Arguments:";
    private static final Map<List<String>, Optional<String>> ANSWERS = new ConcurrentHashMap<>();

    private Levels() {}

    /** Null if the word is no level, or the toolchain cannot say, as LLVM 13 cannot. */
    static @Nullable String spell(Toolchain toolchain, String word, List<String> toolArguments) {
        if (!LEVEL.matcher(word).matches()) {
            return null;
        }
        if (toolchain.isBundled()) {
            return bundled().getProperty(word.replaceAll("^-|^default<|>$", ""));
        }
        Compiler opt = Compiler.opt(toolchain, word, toolArguments)
                .withArguments(List.of("-disable-output", "-disable-verify"));
        return ANSWERS.computeIfAbsent(opt.command(), _ -> ask(opt).filter(spelled -> !spelled.isBlank()))
                .orElse(null);
    }

    private static Optional<String> ask(Compiler opt) {
        ProcessResult printed =
                opt.withArguments(List.of("-print-pipeline-passes")).run("");
        if (printed.succeeded()) {
            return Optional.of(printed.out().strip());
        }
        if (opt.command().stream().anyMatch(argument -> argument.startsWith("-passes="))) {
            return Optional.empty();
        }
        // The old pass manager prints a line for its function passes, one for its module passes, then some for
        // analyses.
        return Optional.of(opt.withArguments(List.of("-debug-pass=Arguments"))
                .run("")
                .err()
                .lines()
                .filter(line -> line.startsWith(LEGACY_LINE))
                .limit(2)
                .flatMap(line ->
                        Stream.of(line.substring(LEGACY_LINE.length()).strip().split(" +")))
                .map(flag -> flag.substring(1))
                .collect(Collectors.joining(",")));
    }

    private static Properties bundled() {
        try (InputStream in = requireNonNull(Levels.class.getResourceAsStream("bundled-levels.properties"))) {
            Properties levels = new Properties();
            levels.load(in);
            return levels;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
