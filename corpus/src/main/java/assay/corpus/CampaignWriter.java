package assay.corpus;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The one writer of a campaign's folder. The system drops its lock however the process ends. Not thread-safe. */
public final class CampaignWriter implements AutoCloseable {
    private static final String LOCK = "campaign.lock";
    private static final String DRAFT = "campaign.draft";
    private static final String ERRORS = "errors";

    private final Path root;
    private final FileChannel lock;

    private CampaignWriter(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** Starts a campaign in a new or empty folder, or resumes the one there if it has the same settings. */
    public static CampaignWriter open(Path root, Settings settings) throws IOException {
        if (!new CampaignFolder(root).exists()) {
            requireVacant(root);
        }
        Files.createDirectories(root);
        CampaignWriter writer = new CampaignWriter(
                root, FileChannel.open(root.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        try {
            writer.begin(settings);
            return writer;
        } catch (IOException | RuntimeException problem) {
            writer.close();
            throw problem;
        }
    }

    /** Refuses a folder that holds anything but what a run leaves if it is killed as it starts. */
    public static void requireVacant(Path root) throws IOException {
        if (Files.isDirectory(root)) {
            try (Stream<Path> files = Files.list(root)) {
                if (files.anyMatch(
                        file -> !file.endsWith(LOCK) && !file.endsWith(DRAFT) && !file.endsWith("lost+found"))) {
                    throw new IOException(
                            root + ": holds other files, so it was left alone: name a new or empty folder");
                }
            }
        } else if (Files.exists(root)) {
            throw new IOException(root + ": is not a folder");
        }
    }

    private void begin(Settings settings) throws IOException {
        if (!tryLock()) {
            throw new IOException(root + ": another Assay is writing to this campaign");
        }
        if (folder().exists()) {
            Settings earlier = folder().settings();
            if (!earlier.merged().isEmpty()) {
                throw new IOException(
                        root + ": a merged campaign cannot be resumed: resume its parts, and merge again");
            }
            for (Map.Entry<String, String> option : earlier.identity().entrySet()) {
                String now = settings.identity().get(option.getKey());
                if (!option.getValue().equals(now)) {
                    throw new IOException(
                            root + ": holds a campaign whose " + option.getKey() + " is " + option.getValue() + ", not "
                                    + now + ": give the same options to resume it, or another --out");
                }
            }
        }
        AtomicFiles.delete(root.resolve(DRAFT));
        replace(root.resolve(CampaignFolder.SETTINGS), settings);
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    public CampaignFolder folder() {
        return new CampaignFolder(root);
    }

    public void save(Progress progress) throws IOException {
        replace(root.resolve(CampaignFolder.PROGRESS), progress);
    }

    /** Stores a new finding with its files, and returns its folder. */
    public Path add(Finding finding, Map<String, String> files) throws IOException {
        Path folder = root.resolve(CampaignFolder.FINDINGS).resolve(finding.name());
        for (int i = 2; Files.exists(folder); i++) {
            folder = folder.resolveSibling(finding.name() + "-" + i);
        }
        Map<String, String> all = new HashMap<>(files);
        all.put(CampaignFolder.FINDING, Json.print(finding));
        AtomicFiles.createFolder(folder, root.resolve(DRAFT), all);
        return folder;
    }

    /** A folder that the user has taken away stays away. */
    public void update(Path folder, Finding finding) throws IOException {
        if (CampaignFolder.isFinding(folder)) {
            replace(folder.resolve(CampaignFolder.FINDING), finding);
        }
    }

    /** Keeps the input of a fault in Assay itself, once for each kind of fault. */
    public void addError(String kind, String message, String input) throws IOException {
        Path folder = root.resolve(ERRORS).resolve(Json.digest(kind));
        if (!Files.exists(folder)) {
            AtomicFiles.createFolder(
                    folder, root.resolve(DRAFT), Map.of("error.txt", message + "\n", "input.ll", input));
        }
    }

    private void replace(Path file, Object value) throws IOException {
        AtomicFiles.replace(file, root.resolve(DRAFT), Json.print(value));
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
