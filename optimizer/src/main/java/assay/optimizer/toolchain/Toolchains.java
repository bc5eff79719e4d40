package assay.optimizer.toolchain;

import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the LLVM that {@code --llvm} names. */
public final class Toolchains {
    private static final Pattern VERSION = Pattern.compile("LLVM version (\\d+(?:\\.\\d+)*\\w*)");

    private Toolchains() {}

    /**
     * Finds an LLVM, or throws {@link ToolchainException}.
     *
     * @param spec a major version, {@code bundled}, an {@code opt}, or a folder that holds one directly or under {@code
     *     bin}. Null means {@code opt} on the PATH, else the newest {@code opt-N}, else the bundled LLVM.
     */
    public static Toolchain find(@Nullable String spec) {
        return find(spec, System.getenv().getOrDefault("PATH", ""));
    }

    /** The latest release among the default one, those named {@code opt-N} and the bundled one. */
    public static Toolchain newest() {
        Toolchain usual = find(null);
        Toolchain installed = Programs.find(Programs.numbered("opt"))
                .map(Toolchains::at)
                .filter(other -> other.major() > usual.major())
                .orElse(usual);
        return installed.major() < BundledLlvm.MAJOR ? BundledLlvm.unpack() : installed;
    }

    static Toolchain find(@Nullable String spec, String searchPath) {
        List<Path> folders = Programs.folders(searchPath);
        if (spec == null) {
            return anyOpt(folders).map(Toolchains::at).orElseGet(BundledLlvm::unpack);
        }
        if (spec.equals(BundledLlvm.SPEC)) {
            return BundledLlvm.unpack();
        }
        if (spec.matches("\\d{1,3}")) {
            return release(Integer.parseInt(spec), folders);
        }
        Path path = Path.of(spec);
        if (Programs.isProgram(path)) {
            return at(path);
        }
        return anyOpt(List.of(path, path.resolve("bin"), path.resolve("build/bin")))
                .map(Toolchains::at)
                .orElseThrow(() -> new ToolchainException(
                        "no opt in " + spec + ": give --llvm a major version, or an LLVM build or install folder"));
    }

    private static Toolchain release(int major, List<Path> folders) {
        Stream<Path> numbered = folders.stream().map(folder -> folder.resolve("opt-" + major));
        Stream<Path> installed = Stream.of(
                        "/usr/lib/llvm-", "/usr/lib64/llvm", "/usr/lib/llvm", "/opt/llvm-", "/opt/llvm")
                .map(prefix -> Path.of(prefix + major, "bin", "opt"));
        Stream<Path> plain = folders.stream().map(folder -> folder.resolve("opt"));
        Optional<Toolchain> found = Stream.concat(numbered, Stream.concat(installed, plain))
                .filter(Programs::isProgram)
                .map(Toolchains::at)
                .filter(toolchain -> toolchain.major() == major)
                .findFirst();
        if (found.isEmpty() && major == BundledLlvm.MAJOR) {
            return BundledLlvm.unpack();
        }
        return found.orElseThrow(() -> new ToolchainException("LLVM " + major + " is not installed: install llvm-"
                + major + " (apt) or llvm-tools=" + major + " (conda-forge), or give --llvm its folder"));
    }

    private static Optional<Path> anyOpt(List<Path> folders) {
        return Programs.find(Stream.concat(Stream.of("opt"), Programs.numbered("opt")), folders);
    }

    private static Toolchain at(Path found) {
        Path opt = found.toAbsolutePath().normalize();
        ProcessResult result = Processes.run(List.of(opt.toString(), "--version"), "", Limits.DEFAULT);
        Matcher version = VERSION.matcher(result.out());
        String name = String.valueOf(opt.getFileName());
        if (!result.succeeded() || !version.find() || !name.contains("opt")) {
            throw new ToolchainException((opt + " is not a working opt. " + result.err()).strip());
        }
        String pattern = opt.resolveSibling(name.replaceFirst("opt", "{}")).toString();
        return new Toolchain(opt.toString(), version.group(1), List.of(opt.toString()), pattern);
    }
}
