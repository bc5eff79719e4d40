package assay.ir.edit;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import org.junit.jupiter.api.Test;

class ExtractorTest {
    @Test
    void takesWhatAFunctionNeedsAndNoMore() {
        IrModule module = Parser.parse("""
                %used = type { i8 }
                %other = type { i16 }
                @table = global ptr @callee
                @unrelated = global %other zeroinitializer, !note !1
                define void @callee() #0 {
                  %a = alloca %used, !note !0
                  ret void
                }
                define ptr @f() {
                  ret ptr @table
                }
                attributes #0 = { nounwind }
                attributes #1 = { cold }
                !0 = !{}
                !1 = !{i8 1}
                """, "a.ll");
        IrModule part = Extractor.extract(module, "f");
        assertThat(part.symbols()).containsOnlyKeys("table", "callee", "f");
        assertThat(part.types()).containsOnlyKeys("used");
        assertThat(part.attributeGroups()).containsOnlyKeys("0");
        assertThat(part.metadata()).containsOnlyKeys(0);
    }
}
