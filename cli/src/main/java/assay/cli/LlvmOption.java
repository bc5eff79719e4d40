package assay.cli;

import static java.util.Objects.requireNonNull;

import assay.optimizer.mlir.MlirOpt;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code --llvm}. The toolchain is looked for only when it is needed. */
public final class LlvmOption {
    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandLine.Model.@Nullable CommandSpec command;

    @Option(
            names = "--llvm",
            paramLabel = "N|PATH",
            description = "The LLVM to use: a major version, a build or install folder, or 'bundled'. "
                    + "Default: opt on the PATH, else the newest opt-N, else the bundled LLVM.")
    private @Nullable String spec;

    private @Nullable Toolchain toolchain;
    private boolean mlir;

    /** From now on the toolchain is that of {@code mlir-opt}. */
    public synchronized LlvmOption forMlir() {
        mlir = true;
        return this;
    }

    public boolean isGiven() {
        return spec != null;
    }

    /** The LLVM to use. The first call says which one that is. */
    public synchronized Toolchain toolchain() {
        if (toolchain == null) {
            toolchain = mlir ? MlirOpt.find(spec) : Toolchains.find(spec);
            requireNonNull(command).commandLine().getErr().println("Using " + toolchain.describe());
        }
        return toolchain;
    }
}
