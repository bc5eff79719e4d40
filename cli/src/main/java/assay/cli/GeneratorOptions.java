package assay.cli;

import assay.fuzzer.generate.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;

/** What to generate. */
public final class GeneratorOptions {
    private enum Language {
        LLVM,
        MLIR
    }

    @Option(names = "--lang", paramLabel = "LANG", description = "The language: llvm or mlir. Default: llvm.")
    private Language language = Language.LLVM;

    @Option(
            names = "--use",
            paramLabel = "TOPIC",
            split = ",",
            description =
                    "Generate only these kinds of code: integer, memory, float, loop, library, ordered. Default: all.")
    private List<Topic> topics = new ArrayList<>();

    /** Empty for all. */
    public boolean isMlir() {
        if (language == Language.MLIR && !topics.isEmpty()) {
            throw new UsageException("--use is for LLVM IR");
        }
        return language == Language.MLIR;
    }

    public List<String> topics() {
        return topics.stream()
                .sorted()
                .distinct()
                .map(topic -> topic.name().toLowerCase(Locale.ROOT))
                .toList();
    }
}
