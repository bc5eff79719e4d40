package assay.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import assay.optimizer.process.ProcessResult;
import assay.optimizer.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompilerTest {
    private static final String IDENTITY = "define i8 @f(i8 %x) {\n  %y = add i8 %x, 0\n  ret i8 %y\n}\n";

    private static Compilation compile(String llvm, String passes, String module) {
        return Compiler.opt(Installed.llvm(llvm), passes, List.of()).compile(module);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bundled", "6", "14", "22"})
    void runsPipelinesAndRejectsBadOnes(String llvm) {
        for (String passes : List.of("O2", "default<O1>", "instcombine,gvn")) {
            assertThat(((Compilation.Compiled) compile(llvm, passes, IDENTITY)).text())
                    .contains("ret i8 %x");
        }
        assertThat(((Compilation.Rejected) compile(llvm, "no-such", IDENTITY)).message())
                .contains("no-such");
        assertThat(compile(llvm, "O2", "define")).isInstanceOf(Compilation.Rejected.class);
        assertThat(compile(llvm, "O2", IDENTITY.replace("add i8 %x", "add i8 %y")))
                .isInstanceOf(Compilation.Rejected.class);
    }

    @Test
    void turnsOnOpaquePointersWhereTheyAreOptional() {
        assertThat(compile("14", "O2", "define ptr @f(ptr %p) {\n  ret ptr %p\n}\n"))
                .isInstanceOf(Compilation.Compiled.class);
    }

    @Test
    void theBundledOptKnowsTargetsAndOptions() {
        Compiler opt = Compiler.opt(Installed.llvm("bundled"), "instcombine", List.of("-print-after-all"));
        ProcessResult result = opt.run("target triple = \"amdgcn-amd-amdhsa\"\n" + IDENTITY);
        assertThat(result.out()).contains("p3:32:32");
        assertThat(result.err()).contains("IR Dump After InstCombine");
    }

    @Test
    void namesThePassAndFunctionOfAHang() {
        String module = """
                define i8 @product(i8 %x) {
                  %scaled = mul nsw i8 16, %x
                  %zero = mul nsw i8 0, %scaled
                  %result = mul nsw i8 1, %zero
                  ret i8 %result
                }
                """;
        Compiler opt =
                Compiler.opt(Installed.llvm("6"), "nary-reassociate", List.of()).withTime(Duration.ofMillis(500));
        Failure failure = ((Compilation.Failed) opt.compile(module)).failure();
        assertThat(failure.signature()).isEqualTo("HANG: did not finish in pass 'Nary reassociation'");
        assertThat(failure.function()).isEqualTo("product");
    }

    @Test
    void readsARealFatalErrorOfLlc() {
        String module =
                "declare void @llvm.x86.sse2.pause()\ndefine void @f() {\n  call void @llvm.x86.sse2.pause()\n  ret void\n}\n";
        Compilation result =
                Compiler.llc(Installed.llvm("bundled"), "aarch64", List.of()).compile(module);
        assertThat(((Compilation.Failed) result).failure().signature())
                .isEqualTo(
                        "CRASH: Cannot select: intrinsic %llvm.x86.sse2.pause in pass 'AArch64 Instruction Selection'");
    }

    @Test
    void aShortCompileOfASmallInputMayNotTakeGigabytes(@TempDir Path folder) throws IOException {
        Toolchain greedy = StandIn.opt(folder, Installed.llvm("22"), "head -c 1500000000 /dev/zero | tail >/dev/null");
        Compiler opt = Compiler.opt(greedy, "dce", List.of());
        assertThat(opt.withTime(Duration.ofSeconds(5)).run(IDENTITY).ending())
                .isEqualTo(ProcessResult.Ending.OUT_OF_MEMORY);
    }
}
