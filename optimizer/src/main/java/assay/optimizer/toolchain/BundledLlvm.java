package assay.optimizer.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The LLVM that comes with Assay, unpacked once into the user's cache. It has no {@code opt}, so its {@code lli} runs
 * a stand-in written against the C API. That starts in a tenth of the time of a JVM, and crashes as {@code opt} does.
 */
final class BundledLlvm {
    static final String SPEC = "bundled";
    static final int MAJOR = 20;

    private static final String VERSION = "20.1.7";
    private static final Map<String, String> FILES = Map.of(
            "libLLVM.so", "libLLVM.so.20.1", "lli", "lli", "llc", "llc", "llvm-dis", "llvm-dis", "llvm-mc", "llvm-mc");
    private static final List<String> TARGETS = List.of(
            "AArch64",
            "AMDGPU",
            "ARM",
            "AVR",
            "BPF",
            "Hexagon",
            "Lanai",
            "LoongArch",
            "MSP430",
            "Mips",
            "NVPTX",
            "PowerPC",
            "RISCV",
            "SPIRV",
            "Sparc",
            "SystemZ",
            "VE",
            "WebAssembly",
            "X86",
            "XCore");

    private BundledLlvm() {}

    static synchronized Toolchain unpack() {
        try {
            Path folder = cache().resolve("llvm-" + VERSION).toAbsolutePath();
            byte[] standIn = standIn().getBytes(UTF_8);
            Path opt = folder.resolve("opt-" + Integer.toHexString(Arrays.hashCode(standIn)) + ".ll");
            if (!Files.exists(opt)) {
                Files.createDirectories(folder);
                unpackTools(folder);
                install(new ByteArrayInputStream(standIn), opt);
            }
            List<String> command = List.of(folder.resolve("lli").toString(), "-O0", opt.toString());
            return new Toolchain(SPEC, VERSION, command, folder.resolve("{}").toString());
        } catch (IOException e) {
            throw new ToolchainException("cannot unpack the bundled LLVM: " + e);
        }
    }

    private static Path cache() {
        String base = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        Path usual = base.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(base);
        return Path.of(System.getProperty("assay.cache", usual.resolve("assay").toString()));
    }

    private static void unpackTools(Path folder) throws IOException {
        // The archive is kept off the class path, where opening it would slow every start.
        Path archive = Path.of(System.getProperty("assay.llvm.archive", "llvm.jar"));
        if (!Files.isRegularFile(archive)) {
            throw new ToolchainException("no LLVM is installed or bundled: install one, or name one with --llvm");
        }
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                String name = FILES.get(entry.getName().replaceFirst("^org/bytedeco/llvm/[^/]+/", ""));
                if (name != null) {
                    install(zip.getInputStream(entry), folder.resolve(name));
                }
            }
        }
    }

    /** Atomic, because another Assay may be unpacking or running the same file. */
    private static void install(InputStream content, Path file) throws IOException {
        Path partial = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid());
        try (content) {
            Files.copy(content, partial, StandardCopyOption.REPLACE_EXISTING);
            Files.setPosixFilePermissions(partial, PosixFilePermissions.fromString("rwxr-xr-x"));
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** The C API's functions that register every target are inline, so libLLVM does not export them. */
    private static String standIn() throws IOException {
        StringBuilder declarations = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (String target : TARGETS) {
            for (String part : List.of("TargetInfo", "Target", "TargetMC")) {
                String function = "void @LLVMInitialize" + target + part + "()\n";
                declarations.append("declare ").append(function);
                calls.append("  call ").append(function);
            }
        }
        try (InputStream text = requireNonNull(BundledLlvm.class.getResourceAsStream("opt.ll"))) {
            return new String(text.readAllBytes(), UTF_8) + declarations + "define void @register_targets() {\n" + calls
                    + "  ret void\n}\n";
        }
    }
}
