package assay.fuzzer.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import assay.corpus.Progress;
import assay.corpus.Settings;
import assay.fuzzer.worker.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static Settings shard(int part, int parts) {
        Settings.Checking checking = new Settings.Checking(100, true, true, "");
        return new Settings(
                Settings.FORMAT,
                new Settings.Llvm("22", "22"),
                null,
                "O2",
                null,
                List.of(),
                0,
                part,
                parts,
                List.of(),
                null,
                checking,
                "new",
                List.of(),
                null);
    }

    @Test
    void shardsShareOutEveryBatchOnce() {
        List<Long> batches = new ArrayList<>();
        for (int part = 1; part <= 3; part++) {
            Schedule schedule = new Schedule(shard(part, 3), Progress.NONE);
            Stream.generate(() -> schedule.take(List.of()).batch()).limit(4).forEach(batches::add);
        }
        assertThat(batches)
                .containsExactlyInAnyOrderElementsOf(
                        LongStream.range(0, 12).boxed().toList());
    }

    @Test
    void aLaterRunGoesOnWhereThisOneStopped() {
        Schedule first = new Schedule(shard(1, 1), Progress.NONE);
        first.finish(first.take(List.of()).batch());
        first.tested(first.take(List.of()).batch(), 41);
        Schedule second =
                new Schedule(shard(1, 1), new Progress(first.next(), first.open(), Map.of(), List.of(), List.of()));
        assertThat(second.take(List.of())).isEqualTo(new Message.Test(1, 42, List.of()));
        assertThat(second.take(List.of())).isEqualTo(new Message.Test(2, 0, List.of()));
    }
}
