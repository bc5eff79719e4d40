package assay.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.IrModule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IntrinsicsTest {
    private static IrModule calling(String declaration, String call) {
        return Parser.parse(
                declaration + "\ndefine void @f(ptr %p, i32 %x, <2 x i32> %v, <2 x i1> %m) {\n%a = alloca i8\n" + call
                        + "\nret void\n}",
                "a.ll");
    }

    private static CallSite site(IrModule module) {
        return Operands.site(
                module.function("f").blocks().getFirst().instructions().get(1).operation());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "call i32 @llvm.ctlz.i32(i32 %x)",
                "call i32 @llvm.cttz.i32(i32 %x, i1 true)",
                "call i32 @llvm.objectsize.i32.p0(ptr %p, i1 true)",
                "call i32 @llvm.flt.rounds()",
                "call i32 @llvm.experimental.vector.reduce.add.i32.v2i32(<2 x i32> %v)",
                "call <2 x i32> @llvm.experimental.vector.reverse.v2i32(<2 x i32> %v)",
                "call void @llvm.lifetime.start.p0(i64 1, ptr %a)",
                "call void @llvm.memcpy.p0i8.p0i8.i32(ptr %p, ptr %a, i32 %x, i32 4, i1 false)",
                "call void @llvm.memset.p0i8.i32(ptr %p, i8 0, i32 %x, i32 0, i1 true)",
                "call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 8, <2 x i1> %m, <2 x i32> %v)",
                "call void @llvm.masked.store.v2i32.p0(<2 x i32> %v, ptr %p, i32 2, <2 x i1> %m)"
            })
    void upgradesAsLlvmDoes(String call) {
        IrModule old = Intrinsics.declareMissing(calling("", call));
        String read = Samples.normalise(Samples.opt(22), Printer.print(old).getBytes(UTF_8));
        CallSite expected = site(Parser.parse(read, "opt"));
        CallSite upgraded = Intrinsics.upgrade(site(old));
        assertThat(upgraded.arguments()).isEqualTo(expected.arguments());
        assertThat(Intrinsics.baseName(Intrinsics.called(upgraded)))
                .isEqualTo(Intrinsics.baseName(Intrinsics.called(expected)));
    }

    @Test
    void declaredIntrinsicsSuitOlderReleases() {
        String snippet = "define i8 @f(i8 %x) {\n%y = call i8 @llvm.ctpop.i8(i8 %x)\nret i8 %y\n}";
        String declared = Printer.print(Intrinsics.declareMissing(Parser.parse(snippet, "a.ll")));
        assertThat(Samples.normalise(Samples.opt(14), declared.getBytes(UTF_8))).contains("declare i8 @llvm.ctpop.i8");
    }

    @ParameterizedTest
    @CsvSource({
        "llvm.sadd.with.overflow.nxv4i32, llvm.sadd.with.overflow",
        "llvm.memcpy.p0i8.p1.i64, llvm.memcpy",
        "llvm.fptosi.sat.i8.bf16, llvm.fptosi.sat",
        "llvm.x86.sse2.pmulh.w, llvm.x86.sse2.pmulh.w"
    })
    void dropsTypeSuffixes(String name, String base) {
        assertThat(Intrinsics.baseName(name)).isEqualTo(base);
    }
}
