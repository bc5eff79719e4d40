package assay.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Joins campaigns into a new one, with one finding for each cause. */
public final class Merger {
    private Merger() {}

    public static void merge(Path out, List<Path> roots) throws IOException {
        CampaignWriter.requireVacant(out);
        Map<Path, CampaignFolder> campaigns = new LinkedHashMap<>();
        for (Path root : roots) {
            campaigns.putIfAbsent(root.toRealPath(), new CampaignFolder(root));
        }
        List<Settings> settings = new ArrayList<>();
        List<Progress> progress = new ArrayList<>();
        Map<String, List<Map.Entry<Path, Finding>>> causes = new LinkedHashMap<>();
        for (CampaignFolder campaign : campaigns.values()) {
            settings.add(campaign.settings());
            progress.add(campaign.progress());
            campaign.findings()
                    .entrySet()
                    .forEach(entry -> causes.computeIfAbsent(entry.getValue().cause(), _ -> new ArrayList<>())
                            .add(entry));
        }
        List<String> names = campaigns.keySet().stream().map(Path::toString).toList();
        try (CampaignWriter writer =
                CampaignWriter.open(out, settings.getFirst().joining(names))) {
            for (List<Map.Entry<Path, Finding>> same : causes.values()) {
                Map.Entry<Path, Finding> best = Collections.min(same, Map.Entry.comparingByValue(Finding.RANK));
                long hits = same.stream()
                        .mapToLong(entry -> entry.getValue().hits())
                        .sum();
                long first = same.stream()
                        .mapToLong(entry -> entry.getValue().seconds())
                        .min()
                        .orElseThrow();
                writer.add(best.getValue().with(hits, first), CampaignFolder.files(best.getKey()));
            }
            writer.save(join(progress));
        }
    }

    /** As if all had started at the same moment. */
    private static Progress join(List<Progress> parts) {
        Map<String, Long> counts = new TreeMap<>();
        parts.forEach(part -> part.counts().forEach((key, count) -> counts.merge(key, count, Long::sum)));
        Progress longest = Collections.max(parts, Comparator.comparingDouble(Progress::seconds));
        counts.put(Count.MILLIS.key(), longest.count(Count.MILLIS));
        List<Progress.Sample> history = longest.history().stream()
                .map(sample -> new Progress.Sample(
                        sample.seconds(),
                        parts.stream()
                                .mapToLong(part -> functionsAt(part, sample.seconds()))
                                .sum(),
                        sample.megabytes()))
                .toList();
        return new Progress(0, Map.of(), counts, history, List.of());
    }

    private static long functionsAt(Progress progress, double seconds) {
        Progress.Sample before = new Progress.Sample(0, 0, 0);
        for (Progress.Sample after : progress.history()) {
            if (after.seconds() > seconds) {
                double share = (seconds - before.seconds()) / (after.seconds() - before.seconds());
                return before.functions() + Math.round(share * (after.functions() - before.functions()));
            }
            before = after;
        }
        return before.functions();
    }
}
