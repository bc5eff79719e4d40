package assay.semantics.smt;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Loads the solver's native code, from a cache that is filled on first use. */
final class NativeLibraries {
    private static final String Z3_VERSION = "4.14.1";

    private NativeLibraries() {}

    /** Loads a library by the name that JavaSMT asks for. */
    static void load(String name) {

        String system = System.getProperty("os.name").startsWith("Mac") ? "osx" : "linux";
        String machine = System.getProperty("os.arch").equals("aarch64") ? "aarch64" : "amd64";
        String file = System.mapLibraryName(name);
        Path library = cache().resolve("z3-" + Z3_VERSION + "-" + system + "-" + machine)
                .resolve(file);
        if (!Files.exists(library)) {
            unpack("/com/microsoft/z3/" + system + "/" + machine + "/" + file, library);
        }
        System.load(library.toAbsolutePath().toString());
    }

    private static Path cache() {
        String chosen = System.getProperty("assay.cache");
        if (chosen != null) {
            return Path.of(chosen);
        }
        String root = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        return root.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache", "assay") : Path.of(root, "assay");
    }

    private static void unpack(String resource, Path library) {
        try (InputStream bytes =
                Objects.requireNonNull(NativeLibraries.class.getResourceAsStream(resource), resource)) {
            Path folder = Files.createDirectories(Objects.requireNonNull(library.getParent()));
            // Other processes may be starting too, and must never see half a library.
            Path partial = Files.createTempFile(folder, "unpacking", null);
            Files.copy(bytes, partial, StandardCopyOption.REPLACE_EXISTING);
            Files.move(partial, library, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot unpack the solver to " + library + "; set XDG_CACHE_HOME", e);
        }
    }
}
