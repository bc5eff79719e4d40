package assay.fuzzer.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class TriageShareTest {
    @Test
    void followsTheLastMinutesAndNotTheWholeNight() {
        TriageShare share = new TriageShare();
        for (int second = 0; second < 8 * 3600; second++) {
            share.spend(1000, second % 5 == 0);
        }
        assertThat(share.get()).isCloseTo(0.2, within(0.01));
        for (int second = 0; second < 1800; second++) {
            share.spend(1000, false);
        }
        assertThat(share.get()).isLessThan(0.02);
    }
}
