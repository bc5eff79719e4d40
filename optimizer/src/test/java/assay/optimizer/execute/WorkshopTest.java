package assay.optimizer.execute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import assay.optimizer.Installed;
import assay.optimizer.StandIn;
import assay.optimizer.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkshopTest {
    private static final String HARNESS =
            "declare void @absent()\ndefine void @_start() {\n  call void @absent()\n  ret void\n}\n";

    @TempDir
    Path folder;

    private final Workshop workshop = Workshop.of(Installed.llvm("22"), "x86_64", List.of(), Duration.ofSeconds(5));

    @Test
    void linkingNamesWhatTheProgramLacks() {
        assertThat(workshop.link("", HARNESS, folder).undefined()).containsExactly("absent");
    }

    @Test
    void theLinkerMayNotTakeGigabytes() throws IOException {
        Toolchain greedy = StandIn.opt(folder, Installed.llvm("22"), "head -c 1500000000 /dev/zero | tail >/dev/null");
        Workshop limited = new Workshop(
                workshop.processor(),
                workshop.harnessCompiler(),
                workshop.assembler(),
                greedy.spec(),
                workshop.emulator());
        assertThatThrownBy(() -> limited.link("", HARNESS, folder)).hasMessageContaining("cannot be linked");
    }
}
