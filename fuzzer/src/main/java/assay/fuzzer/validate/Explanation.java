package assay.fuzzer.validate;

import assay.ir.edit.Lists;
import assay.ir.text.Printer;
import assay.semantics.check.Counterexample;
import java.util.ArrayList;
import java.util.List;

/** A counterexample as people read it: the input, what each side does, and the two runs side by side. */
public final class Explanation {
    private static final int MAX_COLUMN = 72;
    private static final int MAX_STEPS = 40;

    private Explanation() {}

    public static List<String> lines(Counterexample example) {
        List<String> lines = new ArrayList<>();
        example.arguments().forEach((name, value) -> lines.add(name + " = " + value));
        lines.addAll(example.memory());
        if (!lines.isEmpty()) {
            lines.add("");
        }
        List<String> left = column("Source", example.sourceTrace(), example.source());
        List<String> right = column("Target", example.targetTrace(), example.target());
        int width = left.stream().mapToInt(String::length).max().orElse(0);
        if (width > MAX_COLUMN) {
            lines.addAll(left);
            lines.add("");
            lines.addAll(right);
            return lines;
        }
        int rows = Math.max(left.size(), right.size());
        for (int row = 0; row < rows; row++) {
            String cell = cell(left, row, rows);
            lines.add((cell + " ".repeat(width - cell.length()) + "  |  " + cell(right, row, rows)).stripTrailing());
        }
        return lines;
    }

    /** The two outcomes share the last row. */
    private static String cell(List<String> column, int row, int rows) {
        return row == rows - 1 ? column.getLast() : row < column.size() - 1 ? column.get(row) : "";
    }

    private static List<String> column(String title, List<Counterexample.Step> trace, String outcome) {
        List<String> rows = new ArrayList<>(List.of(title));
        if (trace.size() > MAX_STEPS) {
            rows.add("... " + (trace.size() - MAX_STEPS) + " earlier steps");
        }
        List<Counterexample.Step> shown = trace.subList(Math.max(0, trace.size() - MAX_STEPS), trace.size());
        List<String> texts = Lists.map(
                shown,
                step -> Printer.print(step.instruction().withMetadata(List.of()))
                        .replaceAll("\\s*\n\\s*", " "));
        int width = texts.stream()
                .mapToInt(String::length)
                .filter(length -> length < MAX_COLUMN - 20)
                .max()
                .orElse(0);
        for (int i = 0; i < shown.size(); i++) {
            String text = texts.get(i);
            String value = shown.get(i).value();
            rows.add(value.isEmpty() ? text : text + " ".repeat(Math.max(0, width - text.length())) + "  ; " + value);
        }
        rows.add("=> " + outcome);
        return rows;
    }
}
