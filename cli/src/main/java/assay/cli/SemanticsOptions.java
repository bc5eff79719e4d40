package assay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.optimizer.toolchain.Toolchain;
import assay.semantics.check.CheckOptions;
import assay.semantics.model.AddressSpaces;
import assay.semantics.model.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what programs mean and which inputs count. alive-tv's are spelled with one dash or two. */
public final class SemanticsOptions {
    @Option(
            names = {"--disable-undef-input", "-disable-undef-input"},
            description = "No argument is undef.")
    private boolean noUndef;

    @Option(
            names = {"--disable-poison-input", "-disable-poison-input"},
            description = "No argument is poison.")
    private boolean noPoison;

    @Option(
            names = "--address-spaces",
            paramLabel = "FILE",
            description = "Describes a downstream target's address spaces.")
    private @Nullable Path spaces;

    /** The options for code from this LLVM, or from the latest if there is none. */
    public CheckOptions check(Duration timeout, @Nullable Toolchain toolchain) throws IOException {
        Rules rules = toolchain == null ? Rules.LATEST : Rules.forRelease(toolchain.major());
        if (spaces != null) {
            try {
                rules = rules.withSpaces(AddressSpaces.parse(spacesText()));
            } catch (IllegalArgumentException problem) {
                throw new UsageException(spaces + ":" + problem.getMessage());
            }
        }
        return new CheckOptions(timeout, !noUndef, !noPoison, true, rules);
    }

    /** Empty if no file was given. */
    public String spacesText() throws IOException {
        return spaces == null ? "" : new String(Files.readAllBytes(spaces), UTF_8);
    }
}
