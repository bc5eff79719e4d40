package assay.cli.verify;

import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Origin;
import assay.fuzzer.validate.Result;
import assay.semantics.check.Counterexample;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One line of JSON for each function. */
final class JsonReport extends Report {
    JsonReport(PrintWriter out, PrintWriter err) {
        super(out, err);
    }

    @Override
    void show(Result result) {
        Answer answer = result.answer();
        JsonObject line = start(result.origin(), result.function());
        line.addProperty("verdict", answer.status().word());
        if (!answer.reason().isEmpty()) {
            line.addProperty("reason", answer.reason());
        }
        if (answer.vacuous()) {
            line.addProperty("vacuous", true);
        }
        line.addProperty("seconds", BigDecimal.valueOf((long) (result.seconds() * 1e6), 6));
        if (answer.counterexample() != null) {
            line.add("counterexample", counterexample(answer.counterexample()));
        }
        if (result.known() != null) {
            line.addProperty("known", result.known());
        }
        if (result.inference() != null) {
            line.add("flags", new Gson().toJsonTree(result.inference()));
        }
        out.println(line);
    }

    @Override
    void showSkipped(Origin origin, String reason) {
        JsonObject line = start(origin, null);
        line.addProperty("skipped", reason);
        out.println(line);
    }

    private static JsonObject start(Origin origin, @Nullable String function) {
        JsonObject line = new JsonObject();
        BiConsumer<String, Integer> number = (key, value) ->
                Optional.of(value).filter(given -> given > 0).ifPresent(given -> line.addProperty(key, given));
        line.addProperty("file", origin.file());
        Optional.ofNullable(function).ifPresent(name -> line.addProperty("function", name));
        Optional.ofNullable(origin.pass()).ifPresent(pass -> line.addProperty("pass", pass));
        number.accept("step", origin.step());
        number.accept("line", origin.line());
        number.accept("width", origin.width());
        return line;
    }

    private static JsonObject counterexample(Counterexample example) {
        JsonObject arguments = new JsonObject();
        example.arguments().forEach(arguments::addProperty);
        JsonObject object = new JsonObject();
        object.add("arguments", arguments);
        if (!example.memory().isEmpty()) {
            JsonArray memory = new JsonArray();
            example.memory().forEach(memory::add);
            object.add("memory", memory);
        }
        object.addProperty("source", example.source());
        object.addProperty("target", example.target());
        return object;
    }

    @Override
    void summarise() {}
}
