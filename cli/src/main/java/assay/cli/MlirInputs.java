package assay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.fuzzer.mlir.MlirChecks;
import assay.ir.mlir.MlirModule;
import assay.optimizer.mlir.MlirOpt;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the MLIR files that users name. */
public final class MlirInputs {
    /** A line comment, a module, an alias or an operation of a dialect, before anything else. */
    private static final Pattern START = Pattern.compile(
            "\\A\\uFEFF?\\s*(//|module\\b(?!\\s+asm)|#\\w+\\s*=|![A-Za-z_]\\w*\\s*=\\s*[^!\\s]|\"?\\w+\\.\\w)");

    private MlirInputs() {}

    /** By its name. Standard input has none, and is MLIR if it starts as MLIR does. */
    public static boolean isMlir(Path file) {
        return Inputs.isStandardInput(file)
                ? START.matcher(Inputs.peek()).find()
                : file.toString().endsWith(".mlir");
    }

    /** The {@code mlir-opt} of {@code --llvm}, with no passes yet. */
    public static MlirOpt opt(LlvmOption llvm, List<String> toolArguments, Duration limit) {
        return new MlirOpt(llvm.forMlir().toolchain().spec(), "", toolArguments, limit);
    }

    public static MlirModule module(Path file, MlirOpt opt) throws IOException {
        return MlirChecks.read(opt, new String(Inputs.bytes(file), UTF_8), Inputs.name(file));
    }
}
