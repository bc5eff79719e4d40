package assay.semantics.check;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.semantics.model.AddressSpaces;
import assay.semantics.model.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each pair under {@code resources/pairs} has its verdict in its name: {@code @src_proved_x} and {@code @tgt_proved_x}. */
class PairsTest {
    private static final CheckOptions PATIENT =
            new CheckOptions(Duration.ofSeconds(20), true, true, true, Rules.LATEST);

    @TestFactory
    Stream<DynamicTest> eachPairHasItsVerdict() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/pairs"))) {
            for (Path file : files.sorted().toList()) {
                IrModule module = Parser.read(file);
                module.definitions().stream()
                        .map(IrFunction::name)
                        .filter(name -> name.startsWith("src_"))
                        .forEach(name -> tests.add(DynamicTest.dynamicTest(file.getFileName() + " " + name, () -> {
                            Outcome outcome = check(module, name, PATIENT);
                            assertThat(outcome.verdict().name())
                                    .as("%s: %s", name, outcome)
                                    .isEqualToIgnoringCase(name.split("_")[1]);
                            assertThat(outcome.vacuous()).as(name).isEqualTo(name.endsWith("vacuous"));
                        })));
            }
        }
        return tests.stream();
    }

    @Test
    void aCounterexampleIsSmallAndTraced() {
        Counterexample found = check(
                        pair("%y = add i32 %x, 1\n %r = icmp sgt i32 %y, %x\n ret i1 %r", "ret i1 true"),
                        "src",
                        PATIENT)
                .counterexample();
        assertThat(found.arguments()).containsExactly(Map.entry("%x", "i32 2147483647"), Map.entry("%unused", "i32 0"));
        assertThat(found.sourceTrace())
                .extracting(Counterexample.Step::value)
                .containsExactly("i32 -2147483648", "i1 false", "");
        assertThat(List.of(found.source(), found.target())).containsExactly("i1 false", "i1 true");
        assertThat(found.needsUndef()).isFalse();
    }

    @Test
    void undefIsShownOnlyWhereItIsNeeded() {
        IrModule module = pair("ret i1 true", "%f = freeze i32 %x\n %r = icmp eq i32 %x, %f\n ret i1 %r");
        assertThat(check(module, "src", new CheckOptions(PATIENT.timeout(), true, false, true, Rules.LATEST))
                        .counterexample()
                        .arguments())
                .containsEntry("%x", "i32 undef");
        assertThat(check(module, "src", new CheckOptions(PATIENT.timeout(), false, false, true, Rules.LATEST))
                        .verdict())
                .isEqualTo(Verdict.PROVED);
    }

    @Test
    void theReasonIsOneThatNoChoiceOfTheSourceMends() {
        IrModule module = Parser.parse("""
                define void @src(ptr %p, i16 %x) {
                  %any = xor i16 %x, undef
                  store i16 %any, ptr %p
                  ret void
                }
                define void @tgt(ptr %p, i16 %x) {
                  ret void
                }""", "pair");
        assertThat(check(module, "src", PATIENT).reason()).isEqualTo("memory is more poisonous");
    }

    @Test
    void meaningFollowsTheRelease() {
        IrModule module = pair(
                "%v = shufflevector <1 x i1> zeroinitializer, <1 x i1> undef, <1 x i32> undef\n %r = extractelement <1 x i1> %v, i32 0\n ret i1 %r",
                "ret i1 poison");
        assertThat(check(module, "src", PATIENT).verdict()).isEqualTo(Verdict.PROVED);
        assertThat(check(module, "src", new CheckOptions(PATIENT.timeout(), true, true, true, Rules.forRelease(14)))
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void poisonUnderOldMetadataIsNoCounterexample() {
        String load =
                "%p = alloca i1\n store i1 VALUE, ptr %p\n %r = load i1, ptr %p, !range !{i1 0, i1 1}\n ret i1 %r";
        IrModule module = pair(load.replace("VALUE", "poison"), load.replace("VALUE", "true"));
        assertThat(check(module, "src", new CheckOptions(PATIENT.timeout(), true, true, true, Rules.forRelease(14)))
                        .verdict())
                .isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void aFileCanDescribeAddressSpaces() {
        IrModule module = Parser.parse("""
                define i8 @src(ptr addrspace(8) %p, ptr addrspace(9) %q) {
                  store i8 1, ptr addrspace(8) %p
                  store i8 2, ptr addrspace(9) %q
                  %v = load i8, ptr addrspace(8) %p
                  ret i8 %v
                }
                define i8 @tgt(ptr addrspace(8) %p, ptr addrspace(9) %q) {
                  store i8 1, ptr addrspace(8) %p
                  store i8 2, ptr addrspace(9) %q
                  ret i8 1
                }""", "pair");
        Rules apart = Rules.LATEST.withSpaces(
                AddressSpaces.parse("\uFEFFspace 8 reaches 8 # own\r\n\tspace 9 reaches 9 null -1"));
        assertThat(check(module, "src", PATIENT).counterexample().memory())
                .anyMatch(line -> line.contains("lives in address space"));
        assertThat(check(module, "src", new CheckOptions(PATIENT.timeout(), true, true, true, apart))
                        .verdict())
                .isEqualTo(Verdict.PROVED);
        org.assertj.core.api.Assertions.assertThatIllegalArgumentException()
                .isThrownBy(() -> AddressSpaces.parse("\nspace 1 reaches x"))
                .withMessageStartingWith("2:17: ");
    }

    @Test
    void withNoTimeThereIsNoVerdict() {
        Outcome outcome = check(
                pair("%r = icmp eq i32 %x, 7\n ret i1 %r", "%r = icmp eq i32 7, %x\n ret i1 %r"),
                "src",
                new CheckOptions(Duration.ZERO, true, true, true, Rules.LATEST));
        assertThat(outcome.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(outcome.reason()).isEqualTo("time ran out");
    }

    @Test
    void aChoiceAmongAllocationsIsNotWalkedPathByPath() {
        StringBuilder body =
                new StringBuilder("%p0 = getelementptr i8, ptr %a, i64 0\n%q0 = getelementptr i8, ptr %b, i64 0\n");
        for (int i = 0; i < 60; i++) {
            body.append("""
                    %cNEXT = icmp eq i32 %x, NEXT
                    %dNEXT = icmp ult i32 %unused, NEXT
                    %pNEXT = select i1 %cNEXT, ptr %pLAST, ptr %qLAST
                    %qNEXT = select i1 %dNEXT, ptr %qLAST, ptr %pLAST
                    """.replace("NEXT", "" + (i + 1)).replace("LAST", "" + i));
        }
        body.append("call void @use(ptr %p60)\nret i1 true\n}\n");
        String head = "(i32 noundef %x, i32 noundef %unused) {\n";
        IrModule module = Parser.parse(
                "declare void @use(ptr)\ndefine i1 @src" + head + "%a = alloca i8\n%b = alloca i8\n" + body
                        + "define i1 @tgt" + head + "%m = alloca i8\n%n = alloca i8\n"
                        + body.toString().replace("%a,", "%n,").replace("%b,", "%m,"),
                "pair");
        assertThat(check(module, "src", PATIENT).verdict()).isEqualTo(Verdict.PROVED);
    }

    private static IrModule pair(String source, String target) {
        return Parser.parse(
                "define i1 @src(i32 %x, i32 %unused) {\n" + source + "\n}\ndefine i1 @tgt(i32 %x, i32 %unused) {\n"
                        + target + "\n}",
                "pair");
    }

    private static Outcome check(IrModule module, String source, CheckOptions options) {
        try (Checker checker = new Checker(options)) {
            return checker.check(
                    module, module.function(source), module, module.function(source.replaceFirst("src", "tgt")));
        }
    }
}
