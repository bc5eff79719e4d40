package assay.fuzzer.worker;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import assay.semantics.check.Outcome;
import assay.semantics.check.Verdict;
import assay.semantics.model.Rules;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RewriteCausesTest {
    private static IrModule module(String body) {
        String head = "define void @f(ptr %p, i1 %c, i8 %n, float %x) {\n";
        return Parser.parse(head + body.replace(";", "\n") + ", ptr %p\nret void\n}\n", "case");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            the bits of a NaN select | instcombine | %a = fadd float %x, %x; %r = select i1 %c, float %a, float %x; store float %r | %s = select i1 %c, float %x, float -0.0; %r = fadd float %s, %x; store float %r
            the bits of a NaN select | instcombine | %a = fmul float %x, %x; %r = select i1 %c, float %a, float %x; store float %r | %s = select i1 %c, float %x, float 1.0; %r = fmul float %s, %x; store float %r
            the bits of a NaN | gvn | store float %x | %r = fmul float %x, 1.0; store float %r
            the sign of a zero that nsz leaves open | instcombine | %a = fmul nsz float %x, 0.0; %r = call float @llvm.fabs.f32(float %a); store float %r | %a = fmul nsz float %x, 0.0; store float %a
            an attribute on an operand of a call that is rewritten | instcombine | %r = call i8 @llvm.umin.i8(i8 range(i8 1, 5) 2, i8 %n); store i8 %r | %r = call i8 @llvm.umin.i8(i8 range(i8 1, 5) %n, i8 2); store i8 %r
            an attribute on a call | gvn-sink | %d = call range(i8 1, 3) i8 @llvm.umin.i8(i8 1, i8 2); %r = call i8 @llvm.umin.i8(i8 2, i8 %n); store i8 %r | %r = call range(i8 1, 3) i8 @llvm.umin.i8(i8 2, i8 %n); store i8 %r
            llvm.assume | newgvn | call void @llvm.assume(i1 %c); %r = call i8 @llvm.smin.i8(i8 %n, i8 0); store i8 %r | call void @llvm.assume(i1 %c); store i8 %n
            the poison of an addrspacecast | instcombine | %q = addrspacecast ptr null to ptr addrspace(1); %e = icmp eq ptr addrspace(1) %q, null; %r = select i1 %c, i1 %e, i1 false; store i1 %r | %q = addrspacecast ptr null to ptr addrspace(1); %e = icmp eq ptr addrspace(1) %q, null; %r = and i1 %c, %e; store i1 %r
            select sub => , with a flag | instcombine | %m = sub nsw i8 0, %n; %s = select i1 %c, i8 %m, i8 %n; %t = trunc i8 %s to i4; %r = sub i4 0, %t; store i4 %r | %m = sub nsw i8 0, %n; %w = select i1 %c, i8 %n, i8 %m; %u = trunc i8 %w to i4; store i4 %u
            division => lshr | instcombine | %r = sdiv i8 %n, 2; store i8 %r | %r = lshr i8 %n, 1; store i8 %r
            """)
    void namesWhatTwoCasesOfOneBugShare(String cause, String pass, String source, String target) {
        IrModule before = module(source);
        IrModule after = module(target);
        try (Checker checker =
                new Checker(new CheckOptions(Duration.ofSeconds(30), false, false, true, Rules.LATEST))) {
            Outcome outcome = checker.check(before, before.function("f"), after, after.function("f"));
            assertThat(outcome.verdict()).isEqualTo(Verdict.REFUTED);
            assertThat(RewriteCauses.of(new Rewrite(before, after, "f", outcome), pass, Rules.LATEST))
                    .isEqualTo(cause);
        }
    }
}
