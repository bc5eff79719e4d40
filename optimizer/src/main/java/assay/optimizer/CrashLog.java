package assay.optimizer;

import assay.optimizer.Failure.Kind;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.ProcessResult.Ending;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what LLVM's tools print as they die. */
final class CrashLog {
    static final String CANNOT_SELECT_PREFIX = "Cannot select: ";

    private static final int LOG_CHARS = 1 << 16;
    private static final int FRAMES = 3;
    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "SIGILL", 5, "SIGTRAP", 6, "SIGABRT", 7, "SIGBUS", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

    private static final Pattern BROKEN = Pattern.compile("LLVM ERROR: Broken (?:module|function) found");
    private static final Pattern EXACT = Pattern.compile(
            "Assertion [`'].*' failed|Assertion failed: .*|(?<=ERROR: )\\w+Sanitizer: [\\w-]+|(?<=\\*\\*\\* )Bad machine code: [^*\\n]*");
    private static final Pattern UNREACHABLE =
            Pattern.compile("(?m)^(?:(.*)\\n)?UNREACHABLE executed(?: at (?:.*/)?(\\S+))?!");
    private static final Pattern CANNOT_SELECT = Pattern.compile("Cannot select: \\w+: (\\S+ = [\\w:]+)");
    private static final Pattern GLOBAL_ISEL =
            Pattern.compile("LLVM ERROR: (unable to \\w+ instruction|cannot select): .*?\\b(G_\\w+)");
    private static final Pattern FATAL = Pattern.compile(
            "(?:LLVM ERROR|error in backend|terminate called after throwing an instance of):? (.*)|(panicked at \\S+)");
    private static final Pattern RUNNING =
            Pattern.compile("(?m)^\\d+\\.\\s+Running pass ['\"](.*?)['\"] on (?:function ['\"]@?\"?(.*?)\"?['\"]$)?");
    private static final Pattern FRAME = Pattern.compile(
            "(?m)^ *#?\\d+ +(?:\\S+ +)?0x\\p{XDigit}+ (?:in )?(?:(?:void|bool|int|auto) )?(?:\\(anonymous namespace\\)::)?([A-Za-z_][\\w:~]*)");
    private static final Pattern HANDLER = Pattern.compile(
            "llvm::sys::.*|.*SignalHandler.*|.*CrashRecovery.*|PrintStackTrace.*|_.*|gsignal|raise|abort|pthread_kill|mem(cpy|move|set|cmp)");

    private CrashLog() {}

    static @Nullable Failure read(ProcessResult result) {
        if (result.succeeded()) {
            return null;
        }
        String err = result.err();
        String log = err.substring(Math.max(0, err.length() - LOG_CHARS));
        if (result.ending() == Ending.TIMED_OUT || result.ending() == Ending.OUT_OF_MEMORY) {
            // An endless loop that allocates meets either limit, depending on the machine.
            return failure(Kind.HANG, "did not finish", List.of(), log);
        }
        if (BROKEN.matcher(log).find()) {
            String complaint = err.lines()
                    .filter(line -> !line.contains("warning:") && !line.contains("remark:"))
                    .findFirst()
                    .orElse("");
            return new Failure(Kind.INVALID, generalise(complaint), null, null, List.of(), log);
        }
        String message = message(log);
        if (message != null) {
            return failure(Kind.CRASH, message, List.of(), log);
        }
        int signal = result.ending() == Ending.EXITED ? result.status() - 128 : 0;
        if (signal > 0 && signal <= 64) {
            return failure(Kind.CRASH, SIGNALS.getOrDefault(signal, "signal " + signal), frames(log), log);
        }
        // A driver such as clang outlives the crash of its child.
        return log.contains("Stack dump") ? failure(Kind.CRASH, "crashed", frames(log), log) : null;
    }

    private static Failure failure(Kind kind, String message, List<String> frames, String log) {
        String pass = null;
        String function = null;
        for (Matcher running = RUNNING.matcher(log); running.find(); ) {
            pass = running.group(1).replaceFirst("<.*", "");
            function = running.group(2) == null ? function : running.group(2);
        }
        return new Failure(kind, message, pass, function, frames, log);
    }

    private static @Nullable String message(String log) {
        Matcher match = EXACT.matcher(log);
        if (match.find()) {
            return match.group().strip();
        }
        if (log.contains("UNREACHABLE") && match.usePattern(UNREACHABLE).find(0)) {
            return "UNREACHABLE "
                    + (match.group(2) == null ? generalise(String.valueOf(match.group(1))) : match.group(2));
        }
        if (match.usePattern(CANNOT_SELECT).find(0)) {
            return CANNOT_SELECT_PREFIX + match.group(1).replaceAll("v\\d+(?=[ifb])", "vN");
        }
        if (match.usePattern(GLOBAL_ISEL).find(0)) {
            return match.group(1) + ": " + match.group(2);
        }
        if (match.usePattern(FATAL).find(0)) {
            return match.group(1) == null ? match.group(2) : generalise(match.group(1));
        }
        return null;
    }

    /** Drops what depends on the input or the run. */
    static String generalise(String message) {
        return message.replaceAll(" \\(in function: .*", "")
                .replaceAll("[%@](?!llvm\\.)[\\w.$]+", "_")
                .replaceAll("\\b(0x\\p{XDigit}+|t?\\d+)\\b", "N")
                .strip();
    }

    private static List<String> frames(String log) {
        return FRAME.matcher(log)
                .results()
                .map(frame -> frame.group(1))
                .filter(name -> !HANDLER.matcher(name).matches())
                .limit(FRAMES)
                .toList();
    }
}
