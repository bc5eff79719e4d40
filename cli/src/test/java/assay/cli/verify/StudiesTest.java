package assay.cli.verify;

import static org.assertj.core.api.Assertions.assertThat;

import assay.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudiesTest {
    private static final Path SHIFTS = Path.of(System.getProperty("assay.root"), "docs/examples/shifts.ll");

    @TempDir
    Path folder;

    private Path proof(String source, String target) throws IOException {
        String function = "define i32 @%s(i32 noundef %%x) {\n%s\n  ret i32 %%y\n}\n";
        return Files.writeString(
                folder.resolve("proof.ll"), function.formatted("src", source) + function.formatted("tgt", target));
    }

    @Test
    void provesOtherWidthsAndCallsTheEmptyOneVacuous() {
        assertThat(Cli.run("verify", SHIFTS, "--widths", "1-6,8", "--timeout", "30s")
                        .out())
                .containsPattern("i1 +vacuous")
                .containsPattern("i2-i6, i8 +proved");
    }

    @Test
    void carriesTheWidthAndTheSignBit() throws IOException {
        Path sign = proof("%s = lshr i32 %x, 31\n%y = shl i32 %s, 31", "%y = and i32 %x, -2147483648");
        assertThat(Cli.run("verify", sign, "--widths", "3,17,64", "--json").field("verdict"))
                .containsExactly("proved", "proved", "proved");
    }

    @Test
    void findsAWidthAtWhichAFoldIsWrong() throws IOException {
        Path halving = proof("%y = sdiv exact i32 %x, 2", "%y = ashr i32 %x, 1");
        assertThat(Cli.run("verify", halving, "--widths", "1-4").out())
                .containsPattern("i1 +unsupported: the constant 2")
                .containsPattern("i3-i4 +proved");
        Path tripling = proof("%y = mul i32 %x, 3", "%y = sub i32 0, %x");
        assertThat(Cli.run("verify", tripling, "--widths", "2,3").out())
                .containsPattern("i2 +proved")
                .containsPattern("i3 +refuted");
    }

    @Test
    void refusesWhatItCannotCarry() throws IOException {
        Cli.run("verify", proof("%y = and i32 %x, 255", "%y = urem i32 %x, 256"), "--widths", "16")
                .refuses("cannot carry the constant i32 255");
        Cli.run("verify", SHIFTS, "--widths", "9-2").refuses("--widths");
    }

    @Test
    void tellsWhichFlagsCarryOverAndWhichAreIdle() throws IOException {
        assertThat(Cli.run("verify", proof("%y = mul nuw i32 %x, 4", "%y = shl i32 %x, 2"), "--infer-flags")
                        .out())
                .contains(
                        "%y may be nuw, because the source has nuw on %y",
                        "%y may be nsw if the source has nsw on %y", "does not need the source's nuw on %y");
    }
}
