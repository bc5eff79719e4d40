package assay.reducer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReducerTest {
    private static final Language<List<Integer>> NUMBERS = new Language<>() {
        @Override
        public String print(List<Integer> program) {
            return program.toString();
        }

        @Override
        public int size(List<Integer> program) {
            return program.size();
        }

        @Override
        public List<List<Reduction<List<Integer>>>> stages() {
            return List.of(List.of((program, picks) -> picks.remove(program)));
        }
    };
    private static final List<Integer> THOUSAND =
            IntStream.range(0, 1000).boxed().toList();

    static Effort effort(int jobs) {
        return new Effort(jobs, Instant.MAX, Executors.defaultThreadFactory());
    }

    @Test
    void findsTheFewThatMatterInFewRunsAndTriesNothingTwice() {
        List<String> asked = new ArrayList<>();
        List<List<Integer>> improvements = new ArrayList<>();
        List<Integer> best = Reducer.reduce(
                THOUSAND,
                NUMBERS,
                candidate -> asked.add(candidate.text()) && candidate.program().containsAll(List.of(3, 500, 998)),
                effort(1),
                better -> improvements.add(better.program()));
        assertThat(best).containsExactly(3, 500, 998).isEqualTo(improvements.getLast());
        assertThat(asked).doesNotHaveDuplicates().hasSizeLessThan(70);
    }

    @Property(seed = "1", tries = 20)
    void theResultDoesNotDependOnJobsOrBatches(@ForAll int salt) {
        Predicate<Candidate<List<Integer>>> erratic = candidate ->
                candidate.program().contains(7) && new Random(candidate.text().hashCode() * 31L + salt).nextInt(3) > 0;
        Oracle<List<Integer>> batched = new Oracle<>() {
            @Override
            public boolean isInteresting(Candidate<List<Integer>> candidate) {
                return erratic.test(candidate);
            }

            @Override
            public int batchSize(List<Integer> program) {
                return 5;
            }
        };
        List<Integer> alone = Reducer.reduce(THOUSAND, NUMBERS, erratic::test, effort(1), _ -> {});
        assertThat(Reducer.reduce(THOUSAND, NUMBERS, erratic::test, effort(4), _ -> {}))
                .isEqualTo(alone);
        assertThat(Reducer.reduce(THOUSAND, NUMBERS, batched, effort(3), _ -> {}))
                .isEqualTo(alone);
    }

    @Test
    void stopsAtTheDeadline() {
        Effort spent = new Effort(1, Instant.EPOCH, Executors.defaultThreadFactory());
        assertThat(Reducer.reduce(THOUSAND, NUMBERS, _ -> true, spent, _ -> {})).isEqualTo(THOUSAND);
    }

    @Test
    void passesOnWhatTheOracleThrows() {
        Oracle<List<Integer>> broken = _ -> {
            throw new IllegalStateException("no disk");
        };
        assertThatThrownBy(() -> Reducer.reduce(THOUSAND, NUMBERS, broken, effort(2), _ -> {}))
                .hasMessage("no disk");
    }
}
