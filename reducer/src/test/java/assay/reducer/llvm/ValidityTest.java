package assay.reducer.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random walks through every reduction, from LLVM's own tests, with LLVM's verifier judging each step. */
class ValidityTest {
    private static final Path OPT = Path.of("/usr/bin/opt-22");
    private static final Path CORPUS = Path.of(System.getProperty("assay.shared"), "corpus");
    private static final Pattern UNDEFINED = Pattern.compile("\\b(undef|poison|unreachable)\\b");
    private static final List<Reduction<IrModule>> REDUCTIONS = new LlvmLanguage(null)
            .stages().stream().flatMap(List::stream).distinct().toList();

    @Property(seed = "4", tries = 30, shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void everyCandidatePassesTheVerifier(@ForAll long seed) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(OPT) && Files.isDirectory(CORPUS), "needs opt-22 and the shared corpus");
        Random random = new Random(seed);
        try (Stream<Path> all = Files.walk(CORPUS.resolve(random.nextBoolean() ? "syntax" : "llvm19"))) {
            List<Path> files = all.filter(Files::isRegularFile).sorted().toList();
            assertThat(firstInvalid(files.get(random.nextInt(files.size())), random))
                    .isNull();
        }
    }

    /** The first candidate that is invalid, with the complaint, or null. */
    static String firstInvalid(Path file, Random random) throws IOException, InterruptedException {
        IrModule module = Parser.read(file);
        String text = Printer.print(module);
        if (!complaint(text).isEmpty()) {
            return null;
        }
        List<Reduction<IrModule>> order = new ArrayList<>(REDUCTIONS);
        Collections.shuffle(order, random);
        for (Reduction<IrModule> reduction : order) {
            int places = reduction.places(module);
            int from = places == 0 || random.nextInt(4) == 0 ? 0 : random.nextInt(places);
            int length = reduction.combines() ? 1 + random.nextInt(Math.max(1, places)) : 1;
            IrModule candidate = reduction.apply(module, new Picks(from, from + length));
            String edited = candidate == null ? text : Printer.print(candidate);
            if (edited.equals(text)) {
                continue;
            }
            String complaint =
                    UNDEFINED.matcher(edited).find() && !UNDEFINED.matcher(text).find()
                            ? "brings in undefined values"
                            : complaint(edited);
            if (!complaint.isEmpty()) {
                return file + " " + reduction + ": " + complaint + "\n" + edited;
            }
            // Staying with the larger module keeps something for the other reductions to work on.
            if (3 * edited.length() > 2 * text.length()) {
                module = candidate;
                text = edited;
            }
        }
        return null;
    }

    private static String complaint(String text) throws IOException, InterruptedException {
        Process opt = new ProcessBuilder(OPT.toString(), "-passes=verify", "-disable-output")
                .redirectErrorStream(true)
                .start();
        try (var input = opt.getOutputStream()) {
            input.write(text.getBytes(UTF_8));
        }
        // Broken debug info is only a warning.
        String said = new String(opt.getInputStream().readAllBytes(), UTF_8);
        return opt.waitFor() != 0 || said.contains("debug info") ? "rejected: " + said : "";
    }
}
