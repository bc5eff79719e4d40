package assay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import assay.fuzzer.validate.InputException;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Limits;
import assay.ir.text.Parser;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.ToolchainException;
import assay.optimizer.toolchain.Toolchains;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Reads the files that users name. */
public final class Inputs {
    private static final String STANDARD_INPUT = "-";
    private static final int PEEKED_BYTES = 4096;
    private static final List<byte[]> BITCODE_MAGIC =
            List.of(HexFormat.of().parseHex("4243c0de"), HexFormat.of().parseHex("dec0170b"));

    private Inputs() {}

    public static boolean isStandardInput(Path file) {
        return file.toString().equals(STANDARD_INPUT);
    }

    /** The start of standard input, which stays unread. */
    static String peek() {
        try {
            System.in.mark(PEEKED_BYTES);
            byte[] start = System.in.readNBytes(PEEKED_BYTES);
            System.in.reset();
            return new String(start, UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What to call the file in results and messages. */
    public static String name(Path file) {
        return isStandardInput(file) ? "<stdin>" : file.toString();
    }

    /** A module as text or bitcode, from a file or, for {@code -}, from standard input. */
    public static IrModule module(Path file, LlvmOption llvm) throws IOException {
        return Parser.parse(text(file, llvm), name(file));
    }

    /** The text of such a module, not yet parsed. */
    public static byte[] text(Path file, LlvmOption llvm) throws IOException {
        byte[] bytes = bytes(file);
        for (byte[] magic : BITCODE_MAGIC) {
            if (bytes.length >= magic.length && Arrays.equals(bytes, 0, magic.length, magic, 0, magic.length)) {
                // A release reads the bitcode of older ones, and not that of newer ones.
                Toolchain toolchain = llvm.isGiven() ? llvm.toolchain() : Toolchains.newest();
                try {
                    return toolchain.disassemble(bytes).getBytes(UTF_8);
                } catch (ToolchainException unreadable) {
                    throw new InputException(name(file) + ": " + unreadable.getMessage());
                }
            }
        }
        return bytes;
    }

    /** One byte past the limit is enough for the parser to refuse, and an endless stream ends there. */
    public static byte[] bytes(Path file) throws IOException {
        if (isStandardInput(file)) {
            return System.in.readNBytes(Limits.FILE_BYTES + 1);
        }
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": is a folder, where a file is needed");
        }
        if (Files.size(file) > Limits.FILE_BYTES) {
            throw new IOException(file + ": larger than " + (Limits.FILE_BYTES >> 20) + " MiB, which is the limit");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(Limits.FILE_BYTES + 1);
        }
    }

    /** The files in a folder and its subfolders, in order. */
    public static List<Path> below(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("."))) {
            return files.filter(file -> !Files.isDirectory(file))
                    .map(file -> folder.resolve(folder.resolve(".").relativize(file)))
                    .sorted()
                    .toList();
        }
    }

    /** An input or output error, in the user's terms. */
    public static String describe(IOException problem) {
        return switch (problem) {
            case NoSuchFileException missing -> missing.getFile() + ": no such file";
            case AccessDeniedException denied -> denied.getFile() + ": permission denied";
            case FileAlreadyExistsException taken -> taken.getFile() + ": already exists";
            default -> String.valueOf(problem.getMessage());
        };
    }
}
