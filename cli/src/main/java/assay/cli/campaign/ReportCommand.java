package assay.cli.campaign;

import assay.cli.ExitStatus;
import assay.cli.Subcommand;
import assay.corpus.CampaignFolder;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code assay report}. */
@Command(
        name = "report",
        description = "Writes a campaign's findings and charts to one page, DIR/report.html.",
        footer = {"%nExample:", "  assay report night"})
public final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "The campaign's folder.")
    private Path root = Path.of("");

    @Override
    public Integer call() throws IOException {
        out().println(Page.write(new CampaignFolder(root)));
        return ExitStatus.FINE;
    }
}
