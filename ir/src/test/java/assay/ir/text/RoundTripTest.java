package assay.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTripTest {
    @ParameterizedTest
    @CsvSource({"corpus/syntax, 22", "corpus/llvm19, 19"})
    void llvmReadsThePrintAsItReadsTheOriginal(String folder, int major) throws IOException {
        String opt = Samples.opt(major);
        List<Path> files = Samples.under(folder);
        assertThat(files).isNotEmpty();
        assertThat(files.parallelStream().filter(file -> !survives(opt, file))).isEmpty();
    }

    @Test
    void everySuiteFileIsReadAndPrintsStably() throws IOException {
        List<Path> files = Samples.under("suites");
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            String printed = Printer.print(Parser.read(file));
            assertThat(Printer.print(Parser.parse(printed, "print")))
                    .as("%s", file)
                    .isEqualTo(printed);
        }
    }

    private static boolean survives(String opt, Path file) {
        try {
            String expected = Samples.normalise(opt, Files.readAllBytes(file));
            String printed = Printer.print(Parser.read(file));
            return expected != null && expected.equals(Samples.normalise(opt, printed.getBytes(UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
