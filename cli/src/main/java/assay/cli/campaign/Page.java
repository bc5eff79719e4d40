package assay.cli.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import assay.cli.Durations;
import assay.corpus.AtomicFiles;
import assay.corpus.CampaignFolder;
import assay.corpus.Finding;
import assay.corpus.Progress;
import assay.corpus.Settings;
import assay.fuzzer.Commands;
import com.github.difflib.text.DiffRow;
import com.github.difflib.text.DiffRowGenerator;
import com.google.common.html.HtmlEscapers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A campaign as one page of HTML that needs no other file and runs no script. */
final class Page {
    private final CampaignFolder folder;
    private final StringBuilder html = new StringBuilder();

    private Page(CampaignFolder folder) {
        this.folder = folder;
    }

    /** Returns the page's path. */
    static Path write(CampaignFolder folder) throws IOException {
        Path file = folder.root().resolve("report.html");
        AtomicFiles.replace(
                file, folder.root().resolve(".report-" + ProcessHandle.current().pid()), new Page(folder).render());
        return file;
    }

    static String escape(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }

    private String render() throws IOException {
        Settings settings = folder.settings();
        Progress progress = folder.progress();
        Map<Path, Finding> findings = folder.findings();
        String title = escape("LLVM " + settings.llvm().version() + ", "
                + requireNonNullElse(settings.passes(), requireNonNullElse(settings.target(), "mixed pipelines")));
        long known = findings.values().stream()
                .filter(finding -> finding.known() != null)
                .count();
        html.append("""
                <!DOCTYPE html>
                <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                <title>Assay: %s</title><style>%s</style>
                <h1>%s</h1><p>Findings: <b>%d new</b>, and %d of known classes. In %s: %s.</p>
                """.formatted(
                        title,
                        style(),
                        title,
                        findings.size() - known,
                        known,
                        Durations.clock(progress.seconds()),
                        FuzzReport.counts(progress)));
        html.append("<div class=pair>")
                .append(Charts.rate(progress))
                .append(Charts.findings(progress, findings.values()))
                .append("</div>\n");
        if (!findings.isEmpty()) {
            html.append(
                    "<table><tr><th>Finding<th>Known class<th class=n>Instructions<th class=n>Hits<th class=n>First seen\n");
            findings.forEach((path, finding) ->
                    html.append("<tr%s><td><a href=\"#%s\">%s</a><td>%s<td class=n>%d<td class=n>%d<td class=n>%s\n"
                            .formatted(
                                    finding.known() == null ? "" : " class=known",
                                    id(path),
                                    escape(finding.title()),
                                    escape(requireNonNullElse(finding.known(), "")),
                                    finding.instructions(),
                                    finding.hits(),
                                    Durations.clock((double) finding.seconds()))));
            html.append("</table>\n");
        }
        for (Map.Entry<Path, Finding> entry : findings.entrySet()) {
            section(entry.getKey(), entry.getValue());
        }
        return html.toString();
    }

    private void section(Path path, Finding finding) throws IOException {
        Map<String, String> files = CampaignFolder.files(path);
        String source = files.getOrDefault(finding.reducedFile(), "");
        String target = files.get(finding.optimizedFile());
        String command = "cd "
                + Commands.quote(path.toAbsolutePath().normalize().toString()) + " && " + Commands.reproduce(finding);
        html.append("<section id=\"%s\"><h2>%s</h2>".formatted(id(path), escape(finding.title())));
        if (finding.known() != null) {
            html.append("<p class=known>Known class: ")
                    .append(escape(finding.known()))
                    .append("</p>");
        }
        html.append("<pre class=command>").append(escape(command)).append("</pre>");
        html.append(target == null ? "<pre>" + escape(source) + "</pre>" : sideBySide(source, target));
        if (!finding.details().isBlank()) {
            html.append("<h3>%s</h3><pre>%s</pre>"
                    .formatted(
                            target == null ? "What the compiler printed" : "Counterexample",
                            escape(finding.details())));
        }
        html.append("</section>\n");
    }

    private static String sideBySide(String source, String target) {
        DiffRowGenerator differ =
                DiffRowGenerator.create().lineNormalizer(line -> line).build();
        StringBuilder table = new StringBuilder("<table class=diff><tr><th>Source<th>Target\n");
        for (DiffRow row : differ.generateDiffRows(code(source), code(target))) {
            boolean same = row.getTag() == DiffRow.Tag.EQUAL;
            table.append("<tr>")
                    .append(cell(row.getOldLine(), same ? "" : "del"))
                    .append(cell(row.getNewLine(), same ? "" : "ins"))
                    .append("</tr>\n");
        }
        return table.append("</table>").toString();
    }

    private static List<String> code(String module) {
        return module.lines()
                .filter(line -> !line.isBlank() && !line.matches("declare .*@llvm\\..*|attributes .*nocallback.*"))
                .toList();
    }

    private static String cell(String line, String mark) {
        return mark.isEmpty() || line.isEmpty()
                ? "<td>" + escape(line)
                : "<td><" + mark + ">" + escape(line) + "</" + mark + ">";
    }

    private static String id(Path finding) {
        return escape(String.valueOf(finding.getFileName()));
    }

    private static String style() throws IOException {
        try (InputStream css = requireNonNull(Page.class.getResourceAsStream("report.css"))) {
            return new String(css.readAllBytes(), UTF_8);
        }
    }
}
