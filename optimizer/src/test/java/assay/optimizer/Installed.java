package assay.optimizer;

import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.ToolchainException;
import assay.optimizer.toolchain.Toolchains;
import org.junit.jupiter.api.Assumptions;

/** Toolchains for tests. One that is absent skips the test, with the reason. */
public final class Installed {
    private Installed() {}

    public static Toolchain llvm(String spec) {
        try {
            return Toolchains.find(spec);
        } catch (ToolchainException e) {
            return Assumptions.abort(e.getMessage());
        }
    }
}
