package assay.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The JSON of every file here. A field that a reader does not know is ignored, so later releases may add some. */
public final class Json {
    private static final Gson PRETTY = new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .setPrettyPrinting()
            .create();

    private Json() {}

    static String print(Object value) {
        return PRETTY.toJson(value) + "\n";
    }

    static <T> T read(Path file, Class<T> type) throws IOException {
        return parse(new String(Files.readAllBytes(file), UTF_8), file.toString(), type);
    }

    static <T> T parse(String text, String origin, Class<T> type) throws IOException {
        try {
            return requireNonNull(PRETTY.fromJson(text, type), "it is empty");
        } catch (RuntimeException problem) {
            Throwable cause = problem;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String why = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
            throw new IOException(origin + ": cannot be read: " + why, problem);
        }
    }

    /** A field that a file must have. */
    static void require(@Nullable Object value, String field) {
        requireNonNull(value, () -> "it has no \"" + field + "\"");
    }

    /** Six hexadecimal digits that depend on the text alone, for naming things. */
    public static String digest(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) sum.getValue()).substring(2);
    }
}
