package assay.optimizer.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a process and its descendants have used, as Linux reports it. */
record Usage(long ownBytes, long residentBytes, long waitingNanos) {
    private static final Usage NONE = new Usage(0, 0, 0);
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");

    static Usage of(long pid) {
        try {
            Path task = Path.of("/proc/" + pid + "/task/" + pid);
            Matcher rss = RESIDENT.matcher(read(task.resolve("status")));
            long own = rss.find() ? Long.parseLong(rss.group(1)) << 10 : 0;
            long resident = own;
            String[] schedule = read(task.resolve("schedstat")).split(" ");
            long waiting = schedule.length > 1 ? Long.parseLong(schedule[1]) : 0;
            for (String child : read(task.resolve("children")).split(" ")) {
                Usage below = child.isEmpty() ? NONE : of(Long.parseLong(child));
                resident += below.residentBytes;
                waiting = Math.max(waiting, below.waitingNanos);
            }
            return new Usage(own, resident, waiting);
        } catch (IOException justEnded) {
            return NONE;
        }
    }

    /** Kernels can be built without {@code schedstat} and {@code children}. */
    private static String read(Path file) throws IOException {
        return Files.exists(file)
                ? Files.readString(file, StandardCharsets.ISO_8859_1).strip()
                : "";
    }
}
