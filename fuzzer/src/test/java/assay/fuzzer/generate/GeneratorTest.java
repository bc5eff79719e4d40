package assay.fuzzer.generate;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.text.Parser;
import assay.ir.text.Printer;
import assay.optimizer.Compilation;
import assay.optimizer.Compiler;
import assay.optimizer.Installed;
import assay.optimizer.toolchain.Feature;
import assay.optimizer.toolchain.Toolchain;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
    private static final Set<Topic> ALL = EnumSet.allOf(Topic.class);

    @ParameterizedTest
    @ValueSource(strings = {"6", "13", "14", "16", "19", "bundled", "22"})
    void everyReleaseAcceptsWhatIsMadeForIt(String llvm) {
        Toolchain toolchain = Installed.llvm(llvm);
        Generator generator = new Generator(Feature.probe(toolchain), ALL);
        for (int seed = 0; seed < 12; seed++) {
            String text = Printer.print(generator.module(seed, 100));
            assertThat(Parser.parse(text, "generated").definitions()).hasSizeGreaterThanOrEqualTo(100);
            assertThat(Compiler.verifier(toolchain).compile(text)).isInstanceOf(Compilation.Compiled.class);
        }
    }

    @Test
    void theSeedDecidesTheModule() {
        Generator generator = new Generator(EnumSet.allOf(Feature.class), ALL);
        assertThat(generator.module(1, 50)).isEqualTo(generator.module(1, 50)).isNotEqualTo(generator.module(2, 50));
    }

    @Test
    void probingTellsReleasesApart() {
        assertThat(Feature.probe(Installed.llvm("19")))
                .contains(Feature.DISJOINT, Feature.OPAQUE_POINTERS, Feature.THREE_WAY)
                .doesNotContain(Feature.SAMESIGN, Feature.CAPTURES);
    }
}
