package assay.fuzzer.worker;

import static org.assertj.core.api.Assertions.assertThat;

import assay.fuzzer.reduce.Case;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Step;
import assay.fuzzer.reduce.Triage;
import assay.fuzzer.reduce.Trial;
import assay.ir.text.Parser;
import assay.optimizer.Installed;
import assay.semantics.check.CheckOptions;
import assay.semantics.model.Rules;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CausesTest {
    private static Case confirmed(String function) {
        CheckOptions check = new CheckOptions(Duration.ofSeconds(30), false, false, true, Rules.forRelease(14));
        Trial trial = new Trial(
                Installed.llvm("14"), new Step.Passes("instcombine"), List.of(), check, null, Duration.ofMinutes(1));
        return Triage.confirm(trial, Parser.parse(function, "case"));
    }

    @Test
    void aWrongValueAndInvalidCodeFromOneBitcastAreOneCause() {
        Case wrong = confirmed("""
                define <2 x i48> @f() {
                  %wide = bitcast <3 x i32> <i32 0, i32 1, i32 0> to <2 x i48>
                  ret <2 x i48> %wide
                }""");
        Case invalid = confirmed("""
                define <4 x i12> @f(<3 x i16> %x) {
                  %odd = or <3 x i16> %x, <i16 1, i16 0, i16 0>
                  %narrow = bitcast <3 x i16> %odd to <4 x i12>
                  ret <4 x i12> %narrow
                }""");
        assertThat(List.of(wrong.fault().kind(), invalid.fault().kind()))
                .containsExactly(Fault.Kind.MISCOMPILE, Fault.Kind.INVALID);
        assertThat(List.of(Causes.of(wrong, Rewrite.of(wrong)), Causes.of(invalid, null)))
                .containsOnly("fault in instcombine: a bitcast whose lanes straddle");
    }
}
