package assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void write() throws IOException {
        file = Files.writeString(
                folder.resolve("f.ll"), "define i8 @f(i8 %x, i8 %y) {\n  %q = sdiv exact i8 %x, %y\n  ret i8 %q\n}\n");
    }

    @Test
    void printsTheResult() {
        assertThat(Cli.run("run", file, -12, 4)).isEqualTo(new Cli(0, "i8 -3\n", ""));
        assertThat(Cli.run("run", file, "--func", "f", "i8 5", 2).out()).isEqualTo("i8 poison\n");
    }

    @Test
    void saysWhereBehaviourIsUndefined() {
        Cli result = Cli.run("run", file, -128, -1);
        assertThat(result.out()).contains("undefined behaviour", "%q = sdiv exact i8 %x, %y");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void refusesArgumentsThatDoNotFit() {
        Cli.run("run", file, 1).refuses("takes 2 arguments, not 1");
        Cli.run("run", file, 1, "one").refuses("argument 2");
        Cli.run("run", file, "--func", "g").refuses("@g");
    }
}
