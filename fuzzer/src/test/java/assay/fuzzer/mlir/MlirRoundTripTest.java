package assay.fuzzer.mlir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import assay.ir.edit.Lists;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.MlirPrinter;
import assay.ir.text.ParseException;
import assay.optimizer.Compilation;
import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MlirRoundTripTest {
    private static ProcessResult generic(String program, String text) {
        return Processes.run(
                List.of(program, "--allow-unregistered-dialect", "--split-input-file", "--mlir-print-op-generic"),
                text,
                Limits.DEFAULT);
    }

    /** Some parts of these tests are invalid on purpose, and mlir-opt prints nothing for those. */
    @Test
    void mlirOptReadsThePrintAsItReadsTheOriginal() throws IOException {
        String program = Mlirs.opt("22").program();
        Path corpus = Path.of(System.getProperty("assay.shared"), "corpus/mlir");
        assumeTrue(Files.isDirectory(corpus), corpus + " is absent");
        int parts = 0;
        try (Stream<Path> files = Files.list(corpus)) {
            for (Path file : files.sorted().toList()) {
                List<String> before = Lists.filter(
                        List.of(generic(program, Files.readString(file)).out().split("(?m)^// -----$")),
                        part -> !part.isBlank());
                String printed = String.join(
                        "// -----\n",
                        Lists.map(before, part -> MlirPrinter.print(MlirParser.parse(part, file.toString()))));
                ProcessResult after = generic(program, printed);
                assertThat(after.err()).as("%s", file).isEmpty();
                assertThat(Stream.of(after.out().split("(?m)^// -----$")).map(String::strip))
                        .as("%s", file)
                        .containsExactlyElementsOf(Lists.map(before, String::strip));
                parts += before.size();
            }
        }
        assertThat(parts).isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"19", "22"})
    void generatedModulesAreValid(String version) {
        assertThat(Mlirs.opt(version).compile(MlirPrinter.print(MlirGenerator.module(1, 900))))
                .isInstanceOf(Compilation.Compiled.class);
    }

    @Test
    void readsUsesBeforeDefinitionsAndDamagedText() {
        String text = """
                "builtin.module"() ({
                  "a.use"(%0) ({
                    "a.use"(%0) {set = affine_set<(d0) : (d0 >= 0)>, unit} : (tuple<i1, f32>) -> ()
                  }) : (tuple<i1, f32>) -> ()
                  %0 = "a.def"() : () -> (tuple<i1, f32>)
                }) : () -> ()
                """;
        assertThat(MlirPrinter.print(
                        MlirParser.parse(text.replace("%0", "%late").replace("\n", " // note\r\n"), "a.mlir")))
                .isEqualTo(text);
        for (int end = 1; end < text.length() - 1; end++) {
            String cut = text.substring(0, end);
            assertThatThrownBy(() -> MlirParser.parse(cut, "a.mlir"))
                    .isInstanceOf(ParseException.class)
                    .hasMessageMatching("a\\.mlir:\\d+:\\d+: .*");
        }
    }
}
