package assay.bench;

import static org.assertj.core.api.Assertions.assertThat;

import assay.optimizer.Installed;
import assay.optimizer.toolchain.Feature;
import assay.optimizer.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

class AgreementTest {
    @Test
    void theInterpreterAgreesWithTheConstantFolder() throws IOException {
        Toolchain llvm = Installed.llvm("bundled");
        assertThat(Agreement.compare(new ConstantFolder(llvm), Feature.probe(llvm), 1500, 1)
                        .disagreements())
                .isEmpty();
    }

    @Test
    void theInterpreterAgreesWithTheProcessor() throws IOException {
        Toolchain llvm = Installed.llvm("22");
        Assumptions.assumeTrue(
                Files.exists(Path.of(llvm.toolPattern().replace("{}", "clang"))), "clang 22 is not installed");
        assertThat(Agreement.compare(new Processor(llvm), Feature.probe(llvm), 1000, 1)
                        .disagreements())
                .isEmpty();
    }
}
