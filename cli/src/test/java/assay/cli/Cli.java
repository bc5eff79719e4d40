package assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a command line printed, run in this JVM. */
public record Cli(int status, String out, String err) {
    public static Cli run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        try {
            int status = Main.run(
                    new PrintWriter(out),
                    new PrintWriter(err),
                    Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
            return new Cli(status, out.toString(), err.toString());
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** One of the files in {@code cases} among the test resources. */
    public static Path example(String name) {
        return Path.of(System.getProperty("assay.root"), "cli/src/test/resources/cases", name);
    }

    public List<JsonObject> json() {
        return out.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    /** The field of each line of JSON that has it. */
    public List<String> field(String name) {
        return json().stream()
                .filter(line -> line.has(name) && !line.get(name).isJsonNull())
                .map(line -> line.get(name).getAsString())
                .toList();
    }

    /** Asserts one message with these words, status 2 and no stack trace. */
    public void refuses(String... words) {
        assertThat(err).contains(words).doesNotContain("\tat ");
        assertThat(status).isEqualTo(ExitStatus.ERROR);
    }
}
