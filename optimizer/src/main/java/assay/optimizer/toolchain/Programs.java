package assay.optimizer.toolchain;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for programs by name. */
public final class Programs {
    private static final int NEWEST_TRIED = 40;

    private Programs() {}

    /** The name with each release's number, as Debian has it, newest first. */
    public static Stream<String> numbered(String name) {
        return IntStream.range(0, NEWEST_TRIED).mapToObj(i -> name + "-" + (NEWEST_TRIED - i));
    }

    /** The first of the names that is on the PATH, or is the absolute path of a program. */
    public static Optional<Path> find(Stream<String> names) {
        return find(names, folders(System.getenv().getOrDefault("PATH", "")));
    }

    static Optional<Path> find(Stream<String> names, List<Path> folders) {
        return names.flatMap(name ->
                        folders.stream().map(folder -> folder.resolve(name).toAbsolutePath()))
                .filter(Programs::isProgram)
                .findFirst();
    }

    static List<Path> folders(String searchPath) {
        return Stream.of(searchPath.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of)
                .toList();
    }

    static boolean isProgram(Path path) {
        return Files.isRegularFile(path) && Files.isExecutable(path);
    }
}
