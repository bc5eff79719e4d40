package assay.optimizer.lit;

import assay.ir.edit.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the {@code opt} commands in a lit test. */
public final class RunLines {
    private static final Pattern RUN = Pattern.compile("\\bRUN:(.*)");
    private static final Pattern WORD =
            Pattern.compile("(?:[^\\s'\"|;&<>]|'[^']*+'|\"[^\"]*+\")++|\\d?>&\\d|\\|\\||&&|>>|[|;&<>'\"]");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");
    private static final Set<String> SEPARATORS = Set.of("|", "||", "&&", ";", "&");

    private RunLines() {}

    public static List<RunLine> read(String test) {
        List<RunLine> found = new ArrayList<>();
        StringBuilder command = new StringBuilder();
        int number = 0;
        int start = 0;
        for (String line : test.lines().toList()) {
            number++;
            Matcher run = RUN.matcher(line);
            if (line.contains("RUN:") && run.find()) {
                start = command.isEmpty() ? number : start;
                String text = run.group(1).strip();
                boolean continued = text.endsWith("\\");
                command.append(text, 0, text.length() - (continued ? 1 : 0)).append(' ');
                if (!continued) {
                    Optional.ofNullable(command(start, command.toString())).ifPresent(found::add);
                    command.setLength(0);
                }
            }
        }
        return found;
    }

    private static @Nullable RunLine command(int line, String text) {
        List<String> words = WORD.matcher(text.replace("2>", " >"))
                .results()
                .map(MatchResult::group)
                .toList();
        int at = IntStream.range(0, words.size())
                .filter(i -> words.get(i).matches("%?opt")
                        && (i == 0
                                || SEPARATORS.contains(words.get(i - 1))
                                || words.get(0).equals("not")))
                .findFirst()
                .orElse(-1);
        if (at < 0) {
            return null;
        }
        boolean piped = at == 3 && String.join(" ", words.subList(0, at)).equals("cat %s |");
        if (at > 0 && !piped) {
            return new RunLine.Skipped(
                    line,
                    words.getFirst().equals("not")
                            ? "opt is expected to fail"
                            : "opt reads the output of " + words.getFirst());
        }
        List<String> own = words.stream()
                .skip(at + 1L)
                .takeWhile(word -> !SEPARATORS.contains(word))
                .toList();
        return new OptOptions(line)
                .read(Lists.map(own, word -> QUOTED.matcher(word).replaceAll("$1$2")));
    }
}
