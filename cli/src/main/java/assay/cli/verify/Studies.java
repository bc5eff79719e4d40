package assay.cli.verify;

import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Inference;
import assay.fuzzer.validate.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The text for {@code --widths} and {@code --infer-flags}. */
final class Studies {
    private Studies() {}

    /** A row for each answer, with the widths that gave it. */
    static List<String> table(List<Result> byWidth) {
        Map<String, List<Integer>> rows = new LinkedHashMap<>();
        for (Result result : byWidth) {
            Answer answer = result.answer();
            String verdict = answer.vacuous()
                    ? "vacuous: the source is undefined or poison on every input"
                    : answer.status().word() + (answer.reason().isEmpty() ? "" : ": " + answer.reason());
            rows.computeIfAbsent(verdict, _ -> new ArrayList<>())
                    .add(result.origin().width());
        }
        int column = rows.values().stream()
                .mapToInt(widths -> ranges(widths).length())
                .max()
                .orElse(0);
        List<String> lines = new ArrayList<>();
        rows.forEach((verdict, widths) ->
                lines.add(ranges(widths) + " ".repeat(column - ranges(widths).length() + 2) + verdict));
        return lines;
    }

    private static String ranges(List<Integer> widths) {
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < widths.size(); i++) {
            int first = widths.get(i);
            while (i + 1 < widths.size() && widths.get(i + 1) == widths.get(i) + 1) {
                i++;
            }
            text.add("i" + first + (widths.get(i) == first ? "" : "-i" + widths.get(i)));
        }
        return text.toString();
    }

    static List<String> flags(Inference inference) {
        List<String> lines = new ArrayList<>();
        for (Inference.Allowed one : inference.allowed()) {
            lines.add("the target's " + one.instruction() + " may be " + one.flag()
                    + (one.needs().isEmpty() ? "" : ", because the source has " + String.join(" and ", one.needs()))
                    + (one.ifAdded().isEmpty() ? "" : " if the source has " + String.join(" or ", one.ifAdded())));
        }
        if (lines.isEmpty()) {
            lines.add("the target may carry no more flags");
        }
        inference.undecided().forEach(flag -> lines.add("undecided: the target's " + flag));
        inference.unneeded().forEach(part -> lines.add("the proof as given does not need the source's " + part));
        return lines;
    }
}
