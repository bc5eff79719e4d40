package assay.fuzzer.reduce;

import static org.assertj.core.api.Assertions.assertThat;

import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Status;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
    @ParameterizedTest
    @CsvSource({
        "target is more undefined, target is more poisonous, true",
        "target is more undefined, value mismatch, true",
        "target is more poisonous, value mismatch, true",
        "target is more poisonous, target is more undefined, false",
        "value mismatch, target is more poisonous, false"
    })
    void aReductionMayMoveOnlyToPlainerEvidence(String wanted, String smaller, boolean shows) {
        assertThat(miscompile(smaller).shows(miscompile(wanted))).isEqualTo(shows);
    }

    private static Fault miscompile(String reason) {
        return Fault.miscompile("f", Answer.of(Status.REFUTED, reason));
    }
}
