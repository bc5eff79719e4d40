package assay.fuzzer.worker;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Messages as lines of text: the name of the record, a space, and JSON. */
public final class Wire {
    private static final Gson GSON = new Gson();
    private static final Map<String, Class<?>> TYPES = Stream.of(Message.class.getPermittedSubclasses())
            .collect(Collectors.toMap(Class::getSimpleName, type -> type));

    private final BufferedReader in;
    private final Writer out;

    public Wire(BufferedReader in, Writer out) {
        this.in = in;
        this.out = out;
    }

    public void send(Message message) throws IOException {
        out.write(message.getClass().getSimpleName() + " " + GSON.toJson(message) + "\n");
        // Another message always follows this one, and each flush wakes the other process.
        if (!(message instanceof Message.Tested)) {
            out.flush();
        }
    }

    /** Null when the other side has gone. */
    public @Nullable Message receive() throws IOException {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            int space = line.indexOf(' ');
            Class<?> type = space < 0 ? null : TYPES.get(line.substring(0, space));
            // A dying JVM or solver writes its last words to the same stream.
            if (type != null) {
                try {
                    return (Message) GSON.fromJson(line.substring(space + 1), type);
                } catch (JsonParseException cutShort) {
                    return null;
                }
            }
        }
        return null;
    }
}
