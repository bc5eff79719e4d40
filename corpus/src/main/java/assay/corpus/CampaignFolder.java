package assay.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a campaign's folder. It needs no lock, because {@link CampaignWriter} only ever renames whole files in. */
public record CampaignFolder(Path root) {
    static final String SETTINGS = "campaign.json";
    static final String PROGRESS = "progress.json";
    static final String FINDINGS = "findings";
    static final String FINDING = "finding.json";

    public boolean exists() {
        return Files.isRegularFile(root.resolve(SETTINGS));
    }

    public Settings settings() throws IOException {
        if (!exists()) {
            throw new IOException(root + ": not a campaign: it has no " + SETTINGS);
        }
        int format = Json.read(root.resolve(SETTINGS), Version.class).format();
        if (format > Settings.FORMAT) {
            throw new IOException(root + ": a newer Assay wrote this campaign, in format " + format);
        }
        return Json.read(root.resolve(SETTINGS), Settings.class);
    }

    public Progress progress() throws IOException {
        Path file = root.resolve(PROGRESS);
        return Files.exists(file) ? Json.read(file, Progress.class) : Progress.NONE;
    }

    /** Each finding by its folder, in order of {@link Finding#RANK}. */
    public Map<Path, Finding> findings() throws IOException {
        List<Map.Entry<Path, Finding>> found = new ArrayList<>();
        if (Files.isDirectory(root.resolve(FINDINGS))) {
            try (Stream<Path> folders = Files.list(root.resolve(FINDINGS))) {
                for (Path folder : folders.filter(CampaignFolder::isFinding).toList()) {
                    found.add(Map.entry(folder, finding(folder)));
                }
            }
        }
        Map<Path, Finding> ranked = new LinkedHashMap<>();
        found.stream()
                .sorted(Map.Entry.comparingByValue(Finding.RANK))
                .forEach(entry -> ranked.put(entry.getKey(), entry.getValue()));
        return ranked;
    }

    public static boolean isFinding(Path folder) {
        return Files.isRegularFile(folder.resolve(FINDING));
    }

    public static Finding finding(Path folder) throws IOException {
        return Json.read(folder.resolve(FINDING), Finding.class);
    }

    /** The files in a finding's folder, by name, less {@code finding.json}. */
    public static Map<String, String> files(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.list(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(String.valueOf(file.getFileName()), new String(Files.readAllBytes(file), UTF_8));
            }
        }
        files.remove(FINDING);
        return files;
    }

    /** Read first, since the rest of a later format may not be readable. */
    private record Version(int format) {}
}
