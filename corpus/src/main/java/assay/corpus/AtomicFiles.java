package assay.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/** Writes files so that a reader, or a run after a crash, sees all of one or none of it. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** @param draft where to write first, on the same file system */
    public static void replace(Path file, Path draft, String text) throws IOException {
        try {
            write(draft, text);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Makes a folder of these files, which must not exist yet. */
    static void createFolder(Path folder, Path draft, Map<String, String> files) throws IOException {
        try {
            Files.createDirectories(draft);
            for (Map.Entry<String, String> file : files.entrySet()) {
                write(draft.resolve(file.getKey()), file.getValue());
            }
            Files.createDirectories(requireNonNull(folder.getParent()));
            Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            delete(draft);
        }
    }

    static void delete(Path path) throws IOException {
        if (Files.exists(path)) {
            try (Stream<Path> all = Files.walk(path)) {
                for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    /** Synced, or a power cut could leave the new name on an empty file. */
    private static void write(Path file, String text) throws IOException {
        try (FileOutputStream out = new FileOutputStream(file.toFile())) {
            out.write(text.getBytes(UTF_8));
            out.getFD().sync();
        }
    }
}
