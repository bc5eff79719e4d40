package assay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import assay.optimizer.Installed;
import assay.optimizer.process.Limits;
import assay.optimizer.process.Processes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as people save them, and as they get them wrong, in each language. */
class InputsTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("assay.root"), "docs/examples");
    private final InputStream keyboard = System.in;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsLlvm() {
        Installed.llvm("22");
    }

    @AfterEach
    void restore() {
        System.setIn(keyboard);
    }

    private static String example(String name) throws IOException {
        return Files.readString(EXAMPLES.resolve(name));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static Cli verify(String name, Object file) {
        return name.endsWith(".s")
                ? Cli.run("verify", "--llvm", 22, "--target", "aarch64", EXAMPLES.resolve("average.ll"), file)
                : Cli.run("verify", "--llvm", 22, file);
    }

    @ParameterizedTest
    @CsvSource({"right.ll, ;, @src: proved", "fold.mlir, //, @twice: proved", "average.s, //, @average: proved"})
    void anUntidyFileGivesTheCleanResultFromDiskAndFromStandardInput(String name, String comment, String result)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes("\uFEFF".getBytes(UTF_8));
        bytes.writeBytes((comment + " café\r\n"
                        + example(name).strip().replace("  ", "\t").replace("\n", "\r\n"))
                .getBytes(StandardCharsets.ISO_8859_1));
        assertThat(verify(name, Files.write(folder.resolve(name), bytes.toByteArray()))
                        .out())
                .isEqualToIgnoringNewLines(result);
        System.setIn(new ByteArrayInputStream(bytes.toByteArray()));
        assertThat(verify(name, "-").out()).isEqualToIgnoringNewLines(result);
    }

    @Test
    void aQuotedNameInMlirIsFoundAsItIsTyped() throws IOException {
        Path file = write("a.mlir", example("fold.mlir").replace("@twice", "@\"größe x\""));
        assertThat(Cli.run("run", file, "--func", "größe x", 4).out()).isEqualToIgnoringNewLines("i32 8");
    }

    @Test
    void bitcodeIsReadByTheNewestRelease() {
        Path bitcode = folder.resolve("a.bc");
        Processes.run(
                List.of(
                        Installed.llvm("22").tool("opt"),
                        EXAMPLES.resolve("right.ll").toString(),
                        "-o",
                        bitcode.toString()),
                "",
                Limits.DEFAULT);
        assertThat(Cli.run("verify", bitcode).out()).isEqualToIgnoringNewLines("@src: proved");
    }

    @Test
    void aMistakenPairInMlirIsRefused() throws IOException {
        Cli.run("verify", write("a.mlir", example("fold.mlir").replace("twice", "src")))
                .refuses("a.mlir: there is no definition of @tgt");
        Cli.run(
                        "verify",
                        EXAMPLES.resolve("fold.mlir"),
                        write("b.mlir", example("fold.mlir").replace("i32", "i8")))
                .refuses("the signatures differ");
    }

    @Test
    void aTargetThatLlcLacksGetsOneMessage() {
        Cli result = Cli.run("verify", EXAMPLES.resolve("average.ll"), "--target", "nosuch", "--llvm", 22);
        result.refuses("nosuch");
        assertThat(result.err()).doesNotContain("will not be run");
    }
}
