package assay.fuzzer.validate;

import static org.assertj.core.api.Assertions.assertThat;

import assay.corpus.KnownClass;
import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import assay.semantics.model.Rules;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassifierTest {
    private static String classify(String parameters, String source, String target) throws IOException {
        String function = "define void @f(" + parameters + ") {\n%s\nret void\n}\n";
        IrModule before = Parser.parse(function.replace("%s\n", source.replace(";", "\n") + "\n"), "source");
        IrModule after = Parser.parse(function.replace("%s\n", target.replace(";", "\n") + "\n"), "target");
        try (Checker checker = new Checker(new CheckOptions(Duration.ofSeconds(30), true, true, true, Rules.LATEST))) {
            Answer answer = Answer.of(checker.check(before, before.function("f"), after, after.function("f")));
            assertThat(answer.status()).isEqualTo(Status.REFUTED);
            KnownClass known = new Classifier(KnownClass.with(List.of())).of(answer, "pass", before, after);
            return known == null ? "new" : known.name();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            undef-extra-use | ptr %p, i8 %x | %y = shl i8 %x, 1; store i8 %y, ptr %p | %y = add i8 %x, %x; store i8 %y, ptr %p
            undef-to-poison | ptr %p, i1 %c, i8 %x | %y = select i1 %c, i8 %x, i8 undef; store i8 %y, ptr %p | store i8 %x, ptr %p
            undef-to-poison | ptr %p, i1 noundef %c, i8 %x | %y = select i1 %c, i8 %x, i8 undef; %z = and i8 %y, 1; %f = freeze i8 %z; store i8 %f, ptr %p | %z = and i8 %x, 1; %f = freeze i8 %z; store i8 %f, ptr %p
            undef-to-poison | ptr %p | store i8 undef, ptr %p | %y = add i8 0, 0
            undef-to-poison | ptr %p, i8 %x | %y = add i8 undef, %x; store i8 %y, ptr %p | %y = add i8 0, 0
            load-widened-over-poison | ptr %p, ptr %q | call void @llvm.memmove.p0.p0.i8(ptr %p, ptr %q, i8 2, i1 false) | %y = load i16, ptr %q, align 1; store i16 %y, ptr %p, align 1
            equal-pointers-swapped | ptr %p, ptr %q | %c = icmp eq ptr %p, %q; %r = select i1 %c, ptr %p, ptr %q; store i8 0, ptr %r | store i8 0, ptr %q
            new | ptr %p, i8 %x | %y = add i8 %x, 1; store i8 %y, ptr %p | %y = add nsw i8 %x, 1; store i8 %y, ptr %p
            new | ptr %p, ptr %q | %y = load i16, ptr %p; store i16 %y, ptr %q | %y = load i16, ptr %p; store i16 0, ptr %q
            """)
    void labelsWhatIsTrackedAndNothingElse(String name, String parameters, String source, String target)
            throws IOException {
        assertThat(classify(parameters, source, target)).isEqualTo(name);
    }
}
