package assay.cli.campaign;

import static java.util.stream.Collectors.joining;

import assay.cli.Durations;
import assay.corpus.Finding;
import assay.corpus.Progress;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** The page's charts, as inline SVG. */
final class Charts {
    private static final int LEFT = 48;
    private static final int TOP = 8;
    private static final int WIDTH = 440;
    private static final int HEIGHT = 100;
    private static final int RATE_POINTS = 60;

    private record Point(double seconds, double value) {}

    private Charts() {}

    static String rate(Progress progress) {
        List<Point> points = new ArrayList<>();
        Progress.Sample before = new Progress.Sample(0, 0, 0);
        for (Progress.Sample sample : progress.history()) {
            double span = sample.seconds() - before.seconds();
            if (span > progress.seconds() / RATE_POINTS) {
                points.add(new Point(sample.seconds(), (sample.functions() - before.functions()) / span));
                before = sample;
            }
        }
        return chart("Functions a second", progress.seconds(), List.of(points));
    }

    static String findings(Progress progress, Collection<Finding> findings) {
        List<Finding> fresh =
                findings.stream().filter(finding -> finding.known() == null).toList();
        return chart(
                "Findings: new, and with the known classes (grey)",
                progress.seconds(),
                List.of(steps(fresh, progress), steps(findings, progress)));
    }

    private static List<Point> steps(Collection<Finding> findings, Progress progress) {
        List<Point> points = new ArrayList<>(List.of(new Point(0, 0)));
        int count = 0;
        for (long seconds : findings.stream().map(Finding::seconds).sorted().toList()) {
            points.add(new Point((double) seconds, count));
            points.add(new Point((double) seconds, ++count));
        }
        points.add(new Point(Math.max(progress.seconds(), points.getLast().seconds()), count));
        return points;
    }

    private static String chart(String title, double seconds, List<List<Point>> lines) {
        double top = Math.ceil(Math.max(
                1,
                lines.stream()
                        .flatMap(List::stream)
                        .mapToDouble(Point::value)
                        .max()
                        .orElse(1)));
        StringBuilder svg = new StringBuilder();
        for (int i = lines.size() - 1; i >= 0; i--) {
            String points = lines.get(i).stream()
                    .map(point -> String.format(
                            Locale.ROOT,
                            "%.1f,%.1f",
                            LEFT + WIDTH * point.seconds() / Math.max(1, seconds),
                            TOP + HEIGHT * (1 - point.value() / top)))
                    .collect(joining(" "));
            svg.append("<polyline class=line")
                    .append(i)
                    .append(" points=\"")
                    .append(points)
                    .append("\"/>");
        }
        return String.format(Locale.ROOT, """
                <figure><figcaption>%s</figcaption><svg viewBox="0 0 500 128" role="img" aria-label="%1$s">
                <path class=axis d="M48 8V108H488"/><text x=42 y=14>%,.0f</text><text x=42 y=110>0</text>
                <text x=488 y=124>%s</text>%s</svg></figure>
                """, title, top, Durations.clock(seconds), svg);
    }
}
