package assay.fuzzer;

import static java.util.stream.Collectors.joining;

import assay.corpus.Finding;
import assay.optimizer.Pipelines;
import assay.optimizer.mlir.MlirOpt;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Commands for people to paste into a shell. */
public final class Commands {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

    private Commands() {}

    /** The word as a POSIX shell reads it back. */
    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** The words as one line of a comment. */
    public static String line(List<String> words) {
        return words.stream().map(Commands::quote).collect(joining(" ")).replaceAll("\\R", " ");
    }

    /** What shows the finding with LLVM's tools alone, from inside its folder. */
    public static String reproduce(Finding finding) {
        return tool(finding) + " " + finding.reducedFile() + (finding.target() == null ? "" : " -o -");
    }

    /** The tool and its options. */
    public static String tool(Finding finding) {
        List<String> words = new ArrayList<>();
        if (finding.isMlir()) {
            words.add("mlir-opt");
            words.addAll(MlirOpt.arguments(String.valueOf(finding.passes())));
        } else if (finding.passes() == null) {
            words.addAll(List.of("llc", "-mtriple=" + finding.target()));
        } else {
            words.addAll(List.of("opt", "-S"));
            words.addAll(Pipelines.arguments(
                    finding.passes(),
                    Integer.parseInt(finding.origin().llvm().version().split("\\.")[0])));
        }
        words.addAll(finding.origin().toolArguments());
        return words.stream().map(Commands::quote).collect(joining(" "));
    }
}
