package assay.fuzzer.campaign;

import assay.corpus.CampaignWriter;
import assay.corpus.Count;
import assay.corpus.Finding;
import assay.corpus.Progress;
import assay.corpus.Settings;
import assay.corpus.Suspect;
import assay.fuzzer.worker.Message;
import assay.optimizer.Failure;
import assay.optimizer.toolchain.ToolchainException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the foremen share: what to do next, and what has come of it. */
final class Ledger {
    /** Triage's share of the workers' time. Under the smaller one there is time to check what looks like a repeat. */
    private static final double TRIAGE_SHARE = 0.2;

    private static final double IDLE_SHARE = 0.1;
    private static final double FRESH = 2;
    private static final int MAX_LOSSES_KEPT = 100;

    private static final long REDUCTION_MILLIS = 20_000;
    private static final long LAST_REDUCTION_MILLIS = 12_000;

    /** Each candidate that still hangs has to be waited for. */
    private static final long HANG_REDUCTION_MILLIS = 60_000;

    private final CampaignWriter writer;
    private final Campaign.Listener listener;
    private final Schedule schedule;
    private final Backlog backlog = new Backlog();
    private final TriageShare triage = new TriageShare();
    private final Catalogue catalogue;
    private final Tally tally;
    private final long deadline;
    private @Nullable Exception failure;

    /** @param deadline by {@link System#nanoTime} */
    Ledger(CampaignWriter writer, Settings settings, long deadline, Campaign.Listener listener) throws IOException {
        this.writer = writer;
        this.deadline = deadline;
        this.listener = listener;
        Progress progress = writer.folder().progress();
        schedule = new Schedule(settings, progress);
        catalogue = new Catalogue(writer);
        tally = new Tally(progress);
        progress.suspects().forEach(backlog::add);
    }

    /** Null when the time is up, and no suspect is left of a kind that has never been looked at. */
    synchronized @Nullable Message next() {
        long left = (deadline - System.nanoTime()) / 1_000_000;
        double share = triage.get();
        double staleness = left <= 0 || share > TRIAGE_SHARE ? 0 : share > IDLE_SHARE ? FRESH : Double.MAX_VALUE;
        Suspect suspect = backlog.take(staleness);
        if (suspect != null) {
            boolean thorough = share < IDLE_SHARE / 2;
            long millis = suspect.lane().contains(Failure.Kind.HANG.name())
                    ? Math.clamp(left, HANG_REDUCTION_MILLIS / 2, HANG_REDUCTION_MILLIS)
                    : Math.clamp(left, LAST_REDUCTION_MILLIS, REDUCTION_MILLIS);
            return new Message.Examine(suspect, thorough ? List.of() : catalogue.lookalikes(), millis);
        }
        return left <= 0 ? null : schedule.take(catalogue.nuisances());
    }

    synchronized void record(Message order, Message answer) throws IOException {
        switch (answer) {
            case Message.Tested tested -> {
                schedule.tested(((Message.Test) order).batch(), tested.index());
                tally.tested(tested.verdict(), tested.instructions());
            }
            case Message.Suspected(Suspect suspect) -> {
                String cause = backlog.soleCause(suspect);
                // Once its lane is full, a suspect is taken for what all the others of that lane were.
                boolean waits = (cause == null || !catalogue.isRecognisable(cause)) && backlog.add(suspect);
                tally.add(Count.UNTRIAGED, waits || (cause != null && catalogue.hit(cause)) ? 0 : 1);
            }
            case Message.Dismissed _ -> tally.add(Count.DISMISSED, 1);
            case Message.Repeat(String cause) -> {
                catalogue.hit(cause);
                backlog.explain(((Message.Examine) order).suspect(), cause, false);
            }
            case Message.Found(Finding found, Map<String, String> files) -> {
                Finding finding = found.with(1, tally.millis() / 1000);
                Path folder = catalogue.add(finding, files);
                backlog.explain(
                        ((Message.Examine) order).suspect(),
                        finding.cause(),
                        folder != null && finding.known() == null);
                if (folder != null) {
                    listener.found(folder, finding);
                }
            }
            case Message.Trouble(String kind, String message, String input) -> {
                tally.add(Count.ERRORS, 1);
                writer.addError(kind, message, input);
            }
            case Message.Fatal(String message) -> throw new ToolchainException(message);
            default -> {}
        }
    }

    synchronized void spend(Message order, Duration time) {
        triage.spend(time.toMillis(), order instanceof Message.Examine);
        tally.add(Count.WORK_MILLIS, time.toMillis());
        tally.add(Count.TRIAGE_MILLIS, order instanceof Message.Examine ? time.toMillis() : 0);
    }

    synchronized void finish(Message order) {
        if (order instanceof Message.Test test) {
            schedule.finish(test.batch());
        } else {
            backlog.finish(((Message.Examine) order).suspect());
        }
    }

    /** The worker died with the order in hand, at the function with this index if it had come to one. */
    synchronized void lose(Message order, int index, String fate, String input) throws IOException {
        record(order, new Message.Trouble(tally.get(Count.ERRORS) < MAX_LOSSES_KEPT ? input : fate, fate, input));
        if (order instanceof Message.Test test && index >= 0) {
            schedule.lose(test.batch(), index);
            tally.tested(Count.UNKNOWN, 0);
        } else {

            finish(order);
        }
    }

    synchronized void fail(Exception problem) {
        failure = failure == null ? problem : failure;
    }

    synchronized @Nullable Exception failure() {
        return failure;
    }

    /** Saves the campaign, and tells the listener how it stands. */
    synchronized Campaign.State save(long residentBytes) throws IOException {
        tally.sample(residentBytes);
        Campaign.State state = new Campaign.State(tally.progress(schedule, backlog.toSave()), catalogue.all());
        catalogue.save();
        writer.save(state.progress());
        listener.progress(state);
        return state;
    }
}
