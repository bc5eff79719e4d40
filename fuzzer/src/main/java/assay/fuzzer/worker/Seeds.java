package assay.fuzzer.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import assay.fuzzer.generate.Dice;
import assay.fuzzer.mutate.Mutator;
import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.ParseException;
import assay.ir.text.Parser;
import assay.optimizer.batch.Alignment;
import assay.optimizer.batch.Batch;
import assay.optimizer.batch.Piece;
import assay.optimizer.lit.RunLine;
import assay.optimizer.lit.RunLines;
import assay.optimizer.toolchain.ToolchainException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's files as parents for mutants, each with the passes of its RUN lines. */
public final class Seeds {
    private static final int MAX_FILE_BYTES = 4 << 20;
    /** A large file has more functions to try, but one huge file must not crowd out the rest. */
    private static final int BYTES_PER_TICKET = 2_000;

    private static final int MAX_TICKETS = 30;

    private final Path folder;
    private final UnderTest underTest;
    private final int count;
    private final List<Path> tickets = new ArrayList<>();
    private final Set<Path> useless = new HashSet<>();

    Seeds(Path folder, UnderTest underTest) throws IOException {
        this.folder = folder;
        this.underTest = underTest;
        List<Path> files = files(folder);
        count = files.size();
        for (Path file : files) {
            tickets.addAll(Collections.nCopies(Math.clamp(Files.size(file) / BYTES_PER_TICKET, 1, MAX_TICKETS), file));
        }
    }

    /** The {@code .ll} files at or below this path. */
    public static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder.toRealPath())) {
            return all.filter(file -> file.toString().endsWith(".ll")
                            && Files.isRegularFile(file)
                            && file.toFile().length() <= MAX_FILE_BYTES)
                    .sorted()
                    .toList();
        }
    }

    /**
     * The functions of one file that can be mutated and that the compiler accepts.
     *
     * @param key the same whenever a file is drawn with the same pipeline
     * @param pieces what the compiler makes of them as they are
     */
    record Seed(String key, Input input, List<Piece> pieces) {}

    /** @param otherwise the pipeline for a file with no RUN line, or for all if the user named one */
    Seed draw(Dice dice, String otherwise) {

        while (useless.size() < count) {
            Path file = dice.pick(tickets);
            Seed seed = useless.contains(file) ? null : read(file, dice, otherwise);
            if (seed != null) {
                return seed;
            }
            useless.add(file);
        }
        throw new ToolchainException(folder + ": no file holds a small function that Assay and this LLVM both read");
    }

    private @Nullable Seed read(Path file, Dice dice, String otherwise) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            IrModule module = Parser.parse(bytes, file.toString());
            List<RunLine.Followed> lines = RunLines.read(new String(bytes, UTF_8)).stream()
                    .filter(RunLine.Followed.class::isInstance)
                    .map(RunLine.Followed.class::cast)
                    .toList();
            RunLine.Followed line = lines.isEmpty() ? new RunLine.Followed(0, otherwise, List.of()) : dice.pick(lines);
            String passes = requireNonNullElse(underTest.settings().passes(), line.passes());
            List<String> arguments =
                    Lists.concat(line.arguments(), underTest.settings().toolArguments());
            List<String> small = Lists.map(Lists.filter(module.definitions(), Mutator::accepts), IrFunction::name);
            List<Piece> pieces = small.isEmpty()
                    ? List.of()
                    : Batch.compile(
                            underTest.opt(passes, arguments),
                            Alignment.asRead(underTest.toolchain(), arguments, Extractor.extract(module, small)));
            // The largest piece, whose source has been given the pointers and the layout of this LLVM.
            return pieces.stream()
                    .filter(Piece.Compiled.class::isInstance)
                    .max(Comparator.comparingInt(piece -> piece.functions().size()))
                    .map(piece -> new Seed(
                            file + passes + arguments, new Input(piece.source(), passes, arguments, true), pieces))
                    .orElse(null);
        } catch (IOException | ParseException | ToolchainException unusable) {
            return null;
        }
    }
}
