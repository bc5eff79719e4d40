package assay.cli.verify;

import static java.util.stream.Collectors.joining;

import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Classifier;
import assay.fuzzer.validate.Comparison;
import assay.fuzzer.validate.Origin;
import assay.fuzzer.validate.Result;
import assay.fuzzer.validate.Status;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Results for people. With many files, failures come first, and proofs are only counted. */
final class TextReport extends Report {
    private static final int BAR = 30;
    private static final int MAX_LISTED = 20;
    private static final int MAX_REASONS = 8;

    private final boolean many;
    private final boolean quiet;
    private final List<Result> undecided = new ArrayList<>();
    private final List<String> skippedLines = new ArrayList<>();
    private final Map<String, List<Result>> byWidth = new TreeMap<>();
    private final Map<String, Origin> firstAtFault = new TreeMap<>();

    TextReport(PrintWriter out, PrintWriter err, boolean many, boolean quiet) {
        super(out, err);
        this.many = many;
        this.quiet = quiet;
    }

    @Override
    void show(Result result) {
        Answer answer = result.answer();
        if (answer.status().isFailure() && result.origin().step() > 0) {
            firstAtFault.merge(
                    result.origin().file(), result.origin(), (one, other) -> one.step() <= other.step() ? one : other);
        }
        if (result.origin().width() > 0) {
            byWidth.computeIfAbsent(
                            (many ? result.origin().file() + ": " : "") + "@" + result.function(),
                            _ -> new ArrayList<>())
                    .add(result);
        } else if (!many
                || answer.status().isFailure()
                || result.inference() != null
                || (answer.vacuous() && Comparison.isSourceName(result.function()))) {
            print(result);
        } else if (answer.status() != Status.PROVED) {
            undecided.add(result);
        }
    }

    private void print(Result result) {
        Answer answer = result.answer();
        Status status = answer.status();
        String style =
                status.isFailure() ? "bold,red" : status == Status.PROVED && !answer.vacuous() ? "green" : "yellow";
        terminal.clear();
        out.println(place(result) + ": " + terminal.styled(style, status.word())
                + (answer.reason().isEmpty() ? "" : ": " + answer.reason())
                + (result.known() == null ? "" : " (looks like the known class " + result.known() + ")"));
        if (answer.vacuous()) {
            out.println(
                    "  " + terminal.styled("bold,yellow", "warning")
                            + ": the proof is vacuous: the source is undefined or poison on every input, so anything refines it");
        }
        if (result.inference() != null) {
            Studies.flags(result.inference()).forEach(line -> out.println("  " + line));
        }
        List<String> details = Classifier.details(answer).lines().toList();
        if (!quiet && !details.isEmpty()) {
            out.println();
            details.forEach(line -> out.println(("  " + line).stripTrailing()));
            out.println();
        }
    }

    private String place(Result result) {
        Origin origin = result.origin();
        return (many ? origin.file() + (origin.line() > 0 ? ":" + origin.line() : "") + ": " : "") + "@"
                + result.function()
                + (origin.pass() == null ? "" : " after " + origin.pass())
                + (origin.step() > 0 ? " (pass " + origin.step() + ")" : "")
                + (origin.width() > 0 ? " at i" + origin.width() : "");
    }

    @Override
    void showSkipped(Origin origin, String reason) {
        skippedLines.add(origin.file() + ":" + origin.line() + ": skipped: " + reason);
    }

    @Override
    public void progress(int started, int total) {
        if (many && terminal.isLive()) {
            int filled = (int) ((long) BAR * (started - 1) / total);
            terminal.status("[" + "#".repeat(filled) + " ".repeat(BAR - filled) + "] " + started + "/" + total + "  "
                    + tally());
        }
    }

    @Override
    void summarise() {
        byWidth.forEach((proof, results) -> {
            results.sort(Comparator.comparingInt(result -> result.origin().width()));
            results.stream()
                    .filter(result -> result.answer().status().isFailure())
                    .findFirst()
                    .ifPresent(this::print);
            out.println(proof + ":");
            Studies.table(results).forEach(line -> out.println("  " + line));
        });
        skippedLines.stream().sorted().forEach(out::println);
        if (undecided.size() <= MAX_LISTED) {
            undecided.forEach(this::print);
        } else {
            out.println("Undecided, by reason (--json lists each):");
            Map<String, Long> reasons = undecided.stream()
                    .collect(Collectors.groupingBy(TextReport::cause, TreeMap::new, Collectors.counting()));
            reasons.entrySet().stream()
                    .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                    .limit(MAX_REASONS)
                    .forEach(entry -> out.printf(Locale.ROOT, "%7d  %s%n", entry.getValue(), entry.getKey()));
            if (reasons.size() > MAX_REASONS) {
                out.println("         and " + (reasons.size() - MAX_REASONS) + " rarer reasons");
            }
        }
        firstAtFault.forEach((file, origin) ->
                out.println(file + ": the first pass at fault is " + origin.pass() + " (pass " + origin.step() + ")"));
        if (followed + skipped > 0) {
            out.println(followed + " of " + (followed + skipped) + " RUN lines followed");
        }
        int total = counts.values().stream().mapToInt(Integer::intValue).sum();
        if (total > 1 || (many && total > 0)) {
            out.println(total + " checked: " + tally());
        }
    }

    private static String cause(Result result) {
        return result.answer().status().word() + ": " + result.answer().reason().replaceAll("\\b\\d+\\b", "N");
    }

    private String tally() {
        return counts.entrySet().stream()
                .map(entry -> entry.getValue() + " " + entry.getKey().word())
                .collect(joining(", "));
    }
}
