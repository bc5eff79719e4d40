package assay.optimizer.toolchain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolchainsTest {
    @TempDir
    Path folder;

    private Path fake(String name, String version) throws IOException {
        Path opt = folder.resolve(name);
        Files.createDirectories(opt.getParent());
        Files.writeString(opt, "#!/bin/sh\necho 'Vendor LLVM version " + version + "'\n");
        opt.toFile().setExecutable(true);
        return opt;
    }

    @Test
    void prefersPlainOptThenTheNewestThenTheBundled() throws IOException {
        assertThat(Toolchains.find(null, folder.toString()).isBundled()).isTrue();
        fake("opt-9", "9.0.1");
        fake("opt-17", "17.0.6");
        assertThat(Toolchains.find(null, folder.toString()).version()).isEqualTo("17.0.6");
        fake("opt", "11.0.0git");
        assertThat(Toolchains.find(null, folder.toString()).version()).isEqualTo("11.0.0git");
        assertThat(Toolchains.find("9", folder.toString()).major()).isEqualTo(9);
    }

    @Test
    void findsABuildFolderAndItsOtherTools() throws IOException {
        fake("my opt/bin/opt", "23.0.0git");
        Path llc = fake("my opt/bin/llc", "23.0.0git");
        Toolchain toolchain = Toolchains.find(folder.resolve("my opt").toString());
        assertThat(toolchain.tool("llc")).isEqualTo(llc.toString());
        assertThatThrownBy(() -> toolchain.tool("lld")).hasMessageContaining("has no lld");
    }

    @Test
    void saysWhatIsMissing() {
        assertThatThrownBy(() -> Toolchains.find("99")).hasMessageContaining("LLVM 99 is not installed");
        assertThatThrownBy(() -> Toolchains.find(folder.toString())).hasMessageContaining("no opt in");
    }
}
