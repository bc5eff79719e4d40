package assay.fuzzer.campaign;

import static java.util.Objects.requireNonNull;

import assay.corpus.CampaignWriter;
import assay.corpus.Finding;
import assay.fuzzer.worker.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A campaign's findings, one for each cause, with their counts of hits. */
final class Catalogue {
    /** Past this many hits, the generator is steered away from a bug. */
    private static final int NUISANCE = 100;

    /** Until a miscompile has been reduced to this often, what looks like it is as likely to be another. */
    private static final int FAMILIAR = 3;

    private final CampaignWriter writer;
    private final Map<String, Path> folders = new HashMap<>();
    private final Map<String, Finding> findings = new LinkedHashMap<>();
    private final Set<String> unsaved = new HashSet<>();

    Catalogue(CampaignWriter writer) throws IOException {
        this.writer = writer;
        writer.folder().findings().forEach((folder, finding) -> {
            folders.put(finding.cause(), folder);
            findings.put(finding.cause(), finding);
        });
    }

    /** Stores the finding and returns its folder; or, if its cause is known, counts a hit and returns null. */
    @Nullable
    Path add(Finding finding, Map<String, String> files) throws IOException {
        if (hit(finding.cause())) {
            return null;
        }
        Path folder = writer.add(finding, files);
        folders.put(finding.cause(), folder);
        findings.put(finding.cause(), finding);
        return folder;
    }

    /** False if there is no such finding. */
    boolean hit(String cause) {
        if (findings.computeIfPresent(cause, (_, finding) -> finding.with(finding.hits() + 1, finding.seconds()))
                == null) {
            return false;
        }
        unsaved.add(cause);
        return true;
    }

    /** Whether every suspect that looks like this one is sure to be it, as with the signature of a crash. */
    boolean isRecognisable(String cause) {
        return findings.get(cause) instanceof Finding finding && !finding.kind().equals(Finding.MISCOMPILE);
    }

    List<Message.Lookalike> lookalikes() {
        return findings.values().stream()
                .filter(one -> one.hits() >= FAMILIAR
                        || one.known() != null
                        || !one.kind().equals(Finding.MISCOMPILE))
                .map(one ->
                        new Message.Lookalike(one.cause(), one.kind(), one.pass(), one.shape(), one.known() != null))
                .toList();
    }

    /** Known classes are left out: they are many bugs each, and their shapes are those of ordinary code. */
    List<List<String>> nuisances() {
        return findings.values().stream()
                .filter(finding -> finding.hits() > NUISANCE
                        && finding.known() == null
                        && !finding.shape().isEmpty())
                .map(Finding::shape)
                .toList();
    }

    List<Finding> all() {
        return List.copyOf(findings.values());
    }

    void save() throws IOException {
        for (String cause : unsaved) {
            writer.update(requireNonNull(folders.get(cause)), requireNonNull(findings.get(cause)));
        }
        unsaved.clear();
    }
}
