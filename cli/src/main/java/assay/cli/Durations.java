package assay.cli;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** Lengths of time as options write them: {@code 500ms}, {@code 2s}, {@code 1.5m}, {@code 1h30m}, or bare seconds. */
public final class Durations {
    private static final Pattern PART = Pattern.compile("\\G(\\d+(?:\\.\\d+)?)(ms|s|min|m|h|d|$)");
    private static final Map<String, Long> MILLIS =
            Map.of("ms", 1L, "", 1000L, "s", 1000L, "m", 60_000L, "min", 60_000L, "h", 3_600_000L, "d", 86_400_000L);
    private static final Duration LONGEST = Duration.ofDays(365);

    private Durations() {}

    /** Such as {@code 1:05:09}. */
    public static String clock(double seconds) {
        Duration time = Duration.ofSeconds((long) seconds);
        return String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }

    static Duration parse(String text) {
        double millis = 0;
        int end = 0;
        for (Matcher part = PART.matcher(text); part.find(); end = part.end()) {
            millis += Double.parseDouble(part.group(1)) * requireNonNull(MILLIS.get(part.group(2)));
        }
        if (end < text.length() || millis < 1 || millis > LONGEST.toMillis()) {
            throw new TypeConversionException("'" + text + "' is not a time from 1ms to 365d, such as 2s, 10m or 8h");
        }
        return Duration.ofMillis(Math.round(millis));
    }
}
