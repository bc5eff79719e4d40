package assay.optimizer.blame;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.text.Parser;
import assay.optimizer.Compilation;
import assay.optimizer.Compiler;
import assay.optimizer.Installed;
import assay.optimizer.toolchain.Toolchain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineTest {
    private static final String LOOP = """
            define i32 @f(i32 %n) {
            entry:
              %p = alloca i32
              store i32 0, i32* %p
              br label %loop
            loop:
              %i = load i32, i32* %p
              %j = add nsw i32 %i, 1
              store i32 %j, i32* %p
              %c = icmp slt i32 %j, %n
              br i1 %c, label %loop, label %done
            done:
              ret i32 %j
            }
            """;

    @Test
    void slicesKeepTheirAdaptors() {
        Pipeline pipeline =
                Pipeline.parse("globalopt,function<eager-inv>(sroa,loop(indvars,licm<a;b>),gvn),function(dce)");
        assertThat(pipeline.size()).isEqualTo(6);
        assertThat(pipeline.name(3)).isEqualTo("licm");
        assertThat(pipeline.slice(3, 6).text()).isEqualTo("function<eager-inv>(loop(licm<a;b>),gvn),function(dce)");
        assertThat(pipeline.slice(3, 4).shorterSpellings()).containsExactly("licm", "licm<a;b>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"6", "14", "22", "bundled"})
    void aLevelInTwoHalvesDoesWhatTheLevelDoes(String llvm) {
        Toolchain toolchain = Installed.llvm(llvm);
        Pipeline pipeline = Pipeline.expand(toolchain, "O2", List.of());
        assertThat(pipeline.size()).isGreaterThan(50);
        String half = compile(toolchain, pipeline.slice(0, 30).text(), LOOP);
        String whole = compile(toolchain, pipeline.slice(30, pipeline.size()).text(), half);
        assertThat(Parser.parse(whole, "halves").instructionCount())
                .isEqualTo(Parser.parse(compile(toolchain, "O2", LOOP), "level").instructionCount())
                .isLessThan(5);
    }

    private static String compile(Toolchain toolchain, String passes, String module) {
        Compilation result = Compiler.opt(toolchain, passes, List.of()).compile(module);
        assertThat(result).isInstanceOf(Compilation.Compiled.class);
        return ((Compilation.Compiled) result).text();
    }
}
