package assay.cli.campaign;

import assay.cli.ExitStatus;
import assay.cli.Subcommand;
import assay.corpus.CampaignFolder;
import assay.corpus.Merger;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code assay merge}. */
@Command(
        name = "merge",
        description = "Joins campaigns into a new one, with one finding for each cause.",
        footer = {"%nExample:", "  assay merge all shards/*"})
public final class MergeCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "OUT", description = "A new or empty folder.")
    private Path out = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "DIR",
            description = "The campaigns, which are left as they are.")
    private List<Path> roots = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Merger.merge(out, roots);
        CampaignFolder merged = new CampaignFolder(out);
        out().println(merged.findings().size() + " findings: " + Page.write(merged));
        return ExitStatus.FINE;
    }
}
