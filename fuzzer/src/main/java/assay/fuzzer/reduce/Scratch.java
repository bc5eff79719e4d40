package assay.fuzzer.reduce;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A temporary folder, removed with all that is in it on closing, or else when the JVM ends. */
public final class Scratch implements AutoCloseable {
    private static final Set<Scratch> OPEN = ConcurrentHashMap.newKeySet();

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(Scratch::closeAll));
        } catch (IllegalStateException expected) {
            // A signal came before this class was first used.
        }
    }

    private final Path folder;

    public Scratch() throws IOException {
        folder = Files.createTempDirectory("assay-");
        OPEN.add(this);
    }

    public static void closeAll() {
        OPEN.forEach(Scratch::close);
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() {
        remove(folder.toFile());
        OPEN.remove(this);
    }

    /** A process that was just killed may still be writing, so what cannot be removed is left. */
    private static void remove(File file) {
        if (!Files.isSymbolicLink(file.toPath()) && file.listFiles() instanceof File[] inside) {
            Stream.of(inside).forEach(Scratch::remove);
        }
        file.delete();
    }
}
