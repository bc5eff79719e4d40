package assay.reducer.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import assay.reducer.Effort;
import assay.reducer.Oracle;
import assay.reducer.Reducer;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the reductions reach together, when all that matters is that some text survives. */
class ReductionsTest {
    private static String reduce(String input, String... kept) {
        Oracle<IrModule> oracle = candidate -> Stream.of(kept)
                .allMatch(pattern ->
                        Pattern.compile(pattern).matcher(candidate.text()).find());
        Effort effort = new Effort(1, Instant.MAX, Executors.defaultThreadFactory());
        return Printer.print(
                Reducer.reduce(Parser.parse(input, "a.ll"), new LlvmLanguage(null), oracle, effort, _ -> {}));
    }

    private static final String PROGRAM = """
            target triple = "x86_64-unknown-linux-gnu"
            %pair = type { i64, ptr }
            $work = comdat any
            @table = internal constant [2 x ptr] [ptr @helper, ptr @work]
            @other = alias void (), ptr @helper
            declare i32 @personality(...)
            declare fastcc double @may.throw(ptr nonnull, i64) #0
            define internal void @helper() {
              ret void
            }
            define linkonce_odr noundef i64 @work(ptr addrspace(1) %p, i64 %n, <8 x i32> %v) #0 comdat personality ptr @personality {
            entry:
              %slot = alloca %pair
              call void @llvm.lifetime.start.p0(ptr %slot)
              br label %loop
            loop:
              %i = phi i64 [ 0, %entry ], [ %next, %latch ]
              %at = getelementptr inbounds %pair, ptr addrspace(1) %p, i64 %i, i32 0
              %old = atomicrmw volatile add ptr addrspace(1) %at, i64 77 syncscope("agent") seq_cst, align 8
              %d = invoke fastcc double @may.throw(ptr nonnull %slot, i64 %old) to label %latch unwind label %pad
            latch:
              %e = fmul nnan nsz double %d, 2.5, !fpmath !0
              %k = fptosi double %e to i64
              %w = call <8 x i32> @llvm.smax.v8i32(<8 x i32> %v, <8 x i32> splat (i32 9))
              %q = udiv exact i64 %k, %n
              %next = add nuw nsw i64 %i, %q
              switch i64 %next, label %loop [ i64 100, label %done
                                              i64 200, label %done ]
            pad:
              %thrown = landingpad { ptr, i32 } catch ptr @table
              resume { ptr, i32 } %thrown
            done:
              ret i64 %next
            }
            attributes #0 = { noinline optnone "target-cpu"="znver3" }
            !0 = !{float 2.5}
            """;

    @Test
    void keepsOneFlagOfOneInstructionAtTheNarrowestType() {
        assertThat(reduce(PROGRAM, "add.* nsw")).isEqualTo("""
                define i8 @f() {
                  %v0 = add nsw i8 0, 0
                  ret i8 %v0
                }
                """);
    }

    @Test
    void neverDividesByZeroOrAccessesNull() {
        assertThat(reduce(PROGRAM, "udiv")).contains("udiv i8 0, 1");
        assertThat(reduce(PROGRAM, "atomicrmw")).contains("atomicrmw add ptr %a0, i8 0 monotonic");
    }

    @Test
    void shortensVectorsAndRenamesIntrinsics() {
        assertThat(reduce(PROGRAM, "call <.*smax"))
                .contains("call <2 x i8> @llvm.smax.v2i8(<2 x i8> zeroinitializer, <2 x i8> zeroinitializer)");
        assertThat(reduce(PROGRAM, "fmul nsz")).contains("fmul nsz float");
    }

    @Test
    void renamingChangesNothingElse() {
        String input = "define i8 @lane() {\n%x = extractelement <2 x i8> zeroinitializer, i8 -1\nret i8 %x\n}";
        assertThat(reduce(input, "i8 -1")).startsWith("define i8 @f()");
    }

    @Test
    void keepsWhatExceptionsNeed() {
        assertThat(reduce(PROGRAM, "invoke"))
                .contains("personality ptr", "cleanup")
                .doesNotContain("fastcc", "catch", "phi");
    }

    @Test
    void keepsALoopAndOneAttributeOfAGroup() {
        assertThat(reduce(PROGRAM, "phi .*,.*,.*,", "define.*znver3").lines())
                .hasSizeLessThan(11)
                .noneMatch(line -> line.contains("optnone"));
    }
}
