package assay.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import assay.optimizer.process.ProcessResult;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class FailureTest {
    private static Failure read(int status, String err) {
        return Failure.of(new ProcessResult(ProcessResult.Ending.EXITED, status, "", err, Duration.ZERO));
    }

    @Test
    void anOrdinaryErrorIsNoFailure() {
        assertThat(read(1, "opt: <stdin>:1:1: error: expected top-level entity"))
                .isNull();
    }

    @Test
    void keepsAnAssertionAndTheInnermostPass() {
        Failure failure = read(134, """
                opt: /src/APInt.h:12: void f(): Assertion `Width > 0 && "empty"' failed.
                Stack dump:
                1.\tRunning pass "function(instcombine<max-iterations=1>)" on module "<stdin>"
                2.\tRunning pass "instcombine<max-iterations=1>" on function "f12"
                """);
        assertThat(failure.signature())
                .isEqualTo("CRASH: Assertion `Width > 0 && \"empty\"' failed in pass 'instcombine'");
        assertThat(failure.function()).isEqualTo("f12");
    }

    @Test
    void ignoresRegistersAndTheFunctionsName() {
        assertThat(read(
                                134,
                                "LLVM ERROR: unable to legalize instruction: %16:_(<4 x s1>) = G_ICMP intpred(ugt), %10:_ (in function: f)")
                        .signature())
                .isEqualTo("CRASH: unable to legalize instruction: G_ICMP");
        assertThat(read(134, "LLVM ERROR: unable to lower arguments: ptr (in function: f7)")
                        .signature())
                .isEqualTo("CRASH: unable to lower arguments: ptr");
    }

    @Test
    void ignoresAddressesAndVectorLengths() {
        assertThat(read(134, "LLVM ERROR: Cannot select: 0x5614: v256i1 = vector_shuffle<u,0> t3, t4")
                        .signature())
                .isEqualTo(read(1, "LLVM ERROR: Cannot select: t9: v2i1 = vector_shuffle<1,0> t1, t2")
                        .signature())
                .isEqualTo("CRASH: Cannot select: vNi1 = vector_shuffle");
    }

    @Test
    void givesOneCauseToALoweringThatIsMissingAtEveryType() {
        Failure scalar = read(1, "LLVM ERROR: Cannot select: t9: f64 = fmaximum t1, t2");
        Failure vector = read(1, "LLVM ERROR: Cannot select: t9: v4f16 = fminimum t1, t2");
        assertThat(scalar.signature()).isNotEqualTo(vector.signature());
        assertThat(scalar.cause()).isEqualTo(vector.cause()).isEqualTo("CRASH: Cannot select: fN = fmin/maximum");
    }

    @Test
    void aBareSignalIsKnownByItsFrames() {
        Failure failure = read(139, """
                0  libLLVM.so 0x00007f7f llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) + 54
                1  libc.so.6  0x00007f7f
                2  libLLVM.so 0x00007f7f llvm::SelectionDAG::LegalizeTypes() + 1423
                 #3 0x00007f90 llvm::Pass::run(llvm::Module&) (/lib/libLLVM.so+0xeb73c6)
                """);
        assertThat(failure.signature())
                .isEqualTo("CRASH: SIGSEGV at llvm::SelectionDAG::LegalizeTypes < llvm::Pass::run");
    }

    @Test
    void invalidOutputIsKnownByTheVerifiersComplaint() {
        Failure failure = read(134, """
                Instruction does not dominate all uses!
                  %a = add i8 %x, 1
                LLVM ERROR: Broken module found, compilation aborted!
                """);
        assertThat(failure.signature()).isEqualTo("INVALID: Instruction does not dominate all uses!");
    }
}
