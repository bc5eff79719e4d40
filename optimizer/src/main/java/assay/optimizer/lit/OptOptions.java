package assay.optimizer.lit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sorts the words of an {@code opt} command into its pipeline, options to pass on, and those to leave out. */
final class OptOptions {
    private static final Pattern OPTION = Pattern.compile("--?([\\w-]+)(?:=(.*))?");
    private static final Pattern LEVEL = Pattern.compile("O[0-3sz]");

    /** These change only what is printed, and where. */
    private static final Pattern IDLE = Pattern.compile(
            "[Sof]|disable-output|stats.*|debug(-only|-pass.*)?|print.*|pass-remarks.*|time-.*|.*debugify.*|try-experimental-debuginfo-iterators");

    /** A test may come from anywhere, so it may not make the compiler load code, or read or write files. */
    private static final Pattern UNSAFE =
            Pattern.compile("load|.*(plugin|file|output|dump|dir|path|summary|profile|viewer|runner|channel).*");

    private static final Pattern UNSAFE_PASS = Pattern.compile("\\b(dot|view)-|-(dot|file)\\b|/");

    private final int line;
    private final List<String> arguments = new ArrayList<>();
    private @Nullable String passes;

    OptOptions(int line) {
        this.line = line;
    }

    RunLine read(List<String> words) {
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            Matcher option = OPTION.matcher(word);
            if (word.equals(">") || word.equals(">>")) {
                if ("&".equals(rest.poll())) {
                    rest.poll();
                }
            } else if (option.matches()) {
                String name = option.group(1);
                boolean separate = option.group(2) == null
                        && !rest.isEmpty()
                        && (name.equals("o") || rest.element().matches("[^-<>%].*"));
                String problem = take(name, separate ? rest.remove() : option.group(2));
                if (problem != null) {
                    return new RunLine.Skipped(line, problem);
                }
            } else if (!word.matches("<|%s|-|>&\\d")) {
                return new RunLine.Skipped(line, "opt reads " + word + ", and not the test itself");
            }
        }
        return passes == null
                ? new RunLine.Skipped(line, "it runs no pass")
                : new RunLine.Followed(line, passes, List.copyOf(arguments));
    }

    /** Returns why the line cannot be followed, or null. */
    private @Nullable String take(String name, @Nullable String value) {
        if (IDLE.matcher(name).matches()) {
            return null;
        }
        if (value != null && value.contains("%")) {
            return "-" + name + " needs one of lit's substitutions";
        }
        if (value != null && (name.equals("passes") || name.equals("p"))) {
            passes = value;
            return UNSAFE_PASS.matcher(value).find() ? "a pass may use other files" : null;
        }
        if (UNSAFE.matcher(name).matches()
                || UNSAFE_PASS.matcher(name + " " + value).find()) {
            return "-" + name + " may load code or use other files";
        }
        if (LEVEL.matcher(name).matches()) {
            passes = name;
        } else {
            arguments.add("-" + name + (value == null ? "" : "=" + value));
        }
        return null;
    }
}
