package assay.optimizer;

import assay.optimizer.process.ProcessResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiler's crash, hang or invalid output.
 *
 * @param message the assertion, fatal error or verifier's complaint, else the signal, less names and addresses
 * @param pass the innermost pass that was running, as the stack dump names it
 * @param function the function that it was running on; a hint only
 * @param frames the top named frames of a crash that left no message
 * @param log the end of the standard error
 */
public record Failure(
        Kind kind,
        String message,
        @Nullable String pass,
        @Nullable String function,
        List<String> frames,
        String log) {
    public enum Kind {
        CRASH,
        HANG,
        INVALID
    }

    /** How the process failed; null if it succeeded, or only ended with an error status as on bad input. */
    public static @Nullable Failure of(ProcessResult result) {
        return CrashLog.read(result);
    }

    /** Output that does not pass the verifier, though the compiler ended well. */
    public static Failure invalid(String complaint, String log) {
        return new Failure(Kind.INVALID, CrashLog.generalise(complaint), null, null, List.of(), log);
    }

    /** Equal for two failures that look like the same bug, whatever the input. */
    public String signature() {
        return kind + ": " + describe() + (frames.isEmpty() ? "" : " at " + String.join(" < ", frames));
    }

    /**
     * Coarser than the signature. A lowering that is missing is missing at every width and count of lanes, and for the
     * minimum as for the maximum. Damaged memory ends in one signal or another by chance.
     */
    public String cause() {
        return message.startsWith(CrashLog.CANNOT_SELECT_PREFIX)
                ? signature()
                        .replaceAll("\\b(?:nx)?(?:vN)?b?([if])\\d+\\b", "$1N")
                        .replaceFirst("(= \\w*)m(in|ax)", "$1min/max")
                : signature().replaceFirst("\\bSIG(ABRT|BUS|ILL)\\b", "SIGSEGV");
    }

    public String describe() {
        return message + (pass == null ? "" : " in pass '" + pass + "'");
    }
}
