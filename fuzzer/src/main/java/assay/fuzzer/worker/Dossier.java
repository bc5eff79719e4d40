package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import assay.corpus.Finding;
import assay.corpus.KnownClass;
import assay.fuzzer.Commands;
import assay.fuzzer.reduce.Case;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.text.Printer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files of a finding's folder: all that a bug report needs. */
record Dossier(Finding finding, Case reduced, @Nullable Rewrite rewrite, List<KnownClass> classes) {
    private static final String PAIR = "pair.srctgt.ll";
    private static final String LIT_TEST = "test.ll";

    Map<String, String> files(String original) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put(Finding.ORIGINAL, original);
        files.put(Finding.REDUCED, Printer.print(reduced.module()));
        if (rewrite != null) {
            files.put(Finding.OPTIMIZED, Printer.print(rewrite.target().withHeader(List.of())));
            files.put(PAIR, Printer.print(ProofPair.of(rewrite.source(), rewrite.target(), rewrite.function())));
        }
        files.put(LIT_TEST, litTest());
        files.put(Finding.REPORT, report(files));
        return files;
    }

    static StringBuilder heading(Finding finding) {
        StringBuilder text = new StringBuilder("# " + finding.title().replaceAll("[<>`*_\\\\]", "\\\\$0") + "\n\n");
        return text.append("LLVM ").append(finding.origin().llvm().version()).append(".\n\n");
    }

    private String report(Map<String, String> files) {
        StringBuilder text = heading(finding);
        classes.stream()
                .filter(known -> known.name().equals(finding.known()))
                .findFirst()
                .ifPresent(known -> text.append("This looks like the known class `" + known.name() + "`. "
                        + requireNonNullElse(known.description(), "") + "\n\n"));
        section(text, "Input (`" + Finding.REDUCED + "`)", "llvm", files.get(Finding.REDUCED));
        section(text, "To reproduce", "sh", Commands.reproduce(finding));
        section(text, "Output", "llvm", files.get(Finding.OPTIMIZED));
        section(
                text,
                finding.kind().equals(Finding.MISCOMPILE) ? "Counterexample" : "What the compiler printed",
                "",
                finding.details());
        section(text, "As a pair, for `assay verify` or Alive2", "llvm", files.get(PAIR));
        section(text, "As a lit test, which fails while the bug is there", "llvm", files.get(LIT_TEST));
        return text.toString().stripTrailing() + "\n";
    }

    /** The fence is longer than any run of backticks in the content, which therefore stays text. */
    static void section(StringBuilder text, String title, String language, @Nullable String content) {
        if (content != null && !content.isBlank()) {
            int longest = Pattern.compile("`+")
                    .matcher(content)
                    .results()
                    .mapToInt(run -> run.group().length())
                    .max()
                    .orElse(0);
            String fence = "`".repeat(Math.max(3, longest + 1));
            text.append(
                    "## " + title + "\n\n" + fence + language + "\n" + content.stripTrailing() + "\n" + fence + "\n\n");
        }
    }

    private String litTest() {
        String run = "; RUN: " + Commands.tool(finding).replace("%", "%%") + " < %s";
        String module = Printer.print(reduced.module());
        if (rewrite == null) {
            return run + " -o /dev/null\n\n" + module;
        }
        // What the output should be is for the fix to decide, so the test only rules out the wrong one.
        List<Instruction> added = Rewrite.only(rewrite.target(), rewrite.source());
        List<Instruction> removed = Rewrite.only(rewrite.source(), rewrite.target());
        IrFunction after = requireNonNull(rewrite.target().function(rewrite.function()));
        String check = !added.isEmpty()
                ? "; CHECK-NOT: " + pattern(Printer.print(added.getFirst().withMetadata(List.of())))
                : !removed.isEmpty()
                        ? "; CHECK: " + pattern(Printer.print(removed.getFirst().withMetadata(List.of())))
                        : "; CHECK-NOT: " + pattern(Printer.print(after));
        return run + " | FileCheck %s\n\n" + check + "\n" + module;
    }

    /** One line, less the names of values and the numbers of attribute groups, which change with the release. */
    private static String pattern(String text) {
        return text.lines()
                .findFirst()
                .orElse("")
                .replaceAll(" #\\d+.*| \\{$", "")
                .replace("[[", "{{\\[}}[")
                .replaceAll("%[\\w.]+", "%{{[^ ,)]+}}");
    }
}
