package assay.fuzzer.mlir;

import assay.optimizer.mlir.MlirOpt;
import assay.optimizer.toolchain.ToolchainException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/** MLIR for tests. One that is absent skips the test, with the reason. */
final class Mlirs {
    private Mlirs() {}

    static MlirOpt opt(String spec) {
        try {
            return new MlirOpt(MlirOpt.find(spec).spec(), "", List.of(), Duration.ofMinutes(10));
        } catch (ToolchainException e) {
            return Assumptions.abort(e.getMessage());
        }
    }
}
