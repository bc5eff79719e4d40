package assay.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Reads the files that users name. */
public final class Inputs {
    private Inputs() {}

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
