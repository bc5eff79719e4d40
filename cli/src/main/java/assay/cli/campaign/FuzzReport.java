package assay.cli.campaign;

import static java.util.stream.Collectors.joining;

import assay.cli.Durations;
import assay.cli.ExitStatus;
import assay.cli.Terminal;
import assay.corpus.CampaignFolder;
import assay.corpus.Count;
import assay.corpus.Finding;
import assay.corpus.Progress;
import assay.fuzzer.campaign.Campaign;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What {@code fuzz} prints: a status line, each new finding, and a summary. It also keeps the page fresh. */
final class FuzzReport implements Campaign.Listener {
    private static final double REFRESH_SECONDS = 30;
    private static final List<Count> SUMMARY = List.of(
            Count.FUNCTIONS,
            Count.CHANGED,
            Count.PROVED,
            Count.BOUNDED,
            Count.REFUTED,
            Count.UNKNOWN,
            Count.UNSUPPORTED);
    private static final List<Count> EXTRAS = List.of(Count.FAILED, Count.DISMISSED, Count.UNTRIAGED, Count.ERRORS);

    private final PrintWriter out;
    private final PrintWriter err;
    private final Terminal terminal;
    private final CampaignFolder folder;
    private final boolean json;
    private double logged = Double.NaN;
    private double drawn = Double.NEGATIVE_INFINITY;

    FuzzReport(PrintWriter out, PrintWriter err, CampaignFolder folder, boolean json) {
        this.out = out;
        this.err = err;
        this.folder = folder;
        this.json = json;
        terminal = new Terminal(err);
    }

    @Override
    public void found(Path path, Finding finding) {
        terminal.clear();
        drawn = Double.NEGATIVE_INFINITY;
        if (json) {
            JsonObject line = new JsonObject();
            line.addProperty("finding", folder.root().relativize(path).toString());
            line.addProperty("kind", finding.kind());
            line.addProperty("pass", finding.pass());
            line.addProperty("known", finding.known());
            out.println(line);
        } else {
            String label = finding.known() == null
                    ? terminal.styled("bold,red", "new")
                    : terminal.styled("yellow", "known (" + finding.known() + ")");
            out.println(label + ": " + finding.title() + "\n  " + path.resolve(Finding.REPORT));
        }
    }

    @Override
    public void progress(Campaign.State state) {
        Progress progress = state.progress();
        double now = progress.seconds();
        String line = String.format(
                Locale.ROOT,
                "%s  %,d functions (%,.0f/s)  %,d proved  %,d refuted  %d findings",
                Durations.clock(now),
                progress.count(Count.FUNCTIONS),
                progress.count(Count.FUNCTIONS) / Math.max(now, 1),
                progress.count(Count.PROVED),
                progress.count(Count.REFUTED),
                state.findings().size());
        terminal.status(line);
        logged = Double.isNaN(logged) ? now : logged;
        if (!terminal.isLive() && now - logged >= Math.max(REFRESH_SECONDS / 3, now / 10)) {
            logged = now;
            err.println(line);
        }
        if (now - drawn >= REFRESH_SECONDS) {
            drawn = now;
            try {
                Page.write(folder);
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            }
        }
    }

    /** Prints the summary, which covers all of the campaign's runs, and returns the exit status. */
    int finish(Campaign.State state) throws IOException {
        terminal.clear();
        Path page = Page.write(folder);
        Progress progress = state.progress();
        long known = state.findings().stream()
                .filter(finding -> finding.known() != null)
                .count();
        if (json) {
            JsonObject summary = new JsonObject();
            summary.addProperty("seconds", progress.seconds());
            SUMMARY.forEach(count -> summary.addProperty(count.key(), progress.count(count)));
            summary.addProperty("findings", state.findings().size());
            summary.addProperty("known", known);
            EXTRAS.forEach(count -> summary.addProperty(count.key(), progress.count(count)));
            JsonObject line = new JsonObject();
            line.add("summary", summary);
            out.println(line);
        } else {
            out.println("In " + Durations.clock(progress.seconds()) + ": " + counts(progress));
            out.println("Findings: " + (state.findings().size() - known) + " new, " + known + " of known classes. See "
                    + page);
        }
        if (progress.count(Count.ERRORS) > 0) {
            err.println("assay: " + progress.count(Count.ERRORS)
                    + " functions were lost to faults in Assay or its solver: see "
                    + folder.root().resolve("errors"));
        }
        return state.findings().isEmpty() ? ExitStatus.FINE : ExitStatus.FOUND;
    }

    static String counts(Progress progress) {
        return Stream.concat(SUMMARY.stream(), Stream.of(Count.FAILED))
                .filter(count -> count == Count.FUNCTIONS || progress.count(count) > 0)
                .map(count -> String.format(Locale.ROOT, "%,d %s", progress.count(count), count.key()))
                .collect(joining(", "));
    }
}
