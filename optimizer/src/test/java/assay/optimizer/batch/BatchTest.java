package assay.optimizer.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.optimizer.Compiler;
import assay.optimizer.Installed;
import assay.optimizer.StandIn;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.ToolchainException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchTest {
    @TempDir
    Path folder;

    private static IrModule module(String... operators) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < operators.length; i++) {
            text.append("define i8 @f%d(i8 %%x) {\n  %%y = %s i8 %%x, 3\n  ret i8 %%y\n}\n".formatted(i, operators[i]));
        }
        return Parser.parse(text.toString(), "batch");
    }

    private static Map<String, String> outcomes(Compiler opt, IrModule module) {
        Map<String, String> outcomes = new TreeMap<>();
        for (Piece piece : Batch.compile(opt, module)) {
            String outcome = piece instanceof Piece.Failed failed
                    ? failed.failure().kind().name()
                    : piece.getClass().getSimpleName();
            piece.functions()
                    .forEach(function ->
                            assertThat(outcomes.put(function, outcome)).isNull());
        }
        return outcomes;
    }

    @Test
    void namesEachBadFunctionAndLosesNoOther() throws IOException {
        Toolchain planted = StandIn.opt(folder, Installed.llvm("22"), """
                case $in in *udiv*) kill -SEGV $$ ;; *srem*) exec sleep 100 ;; *urem*) exec yes ;; esac
                out=$(real "$@") && echo "$out" | sed 's/xor i8 %x/xor i8 %y/'
                """);
        Compiler opt = Compiler.opt(planted, "dce", List.of()).withTime(Duration.ofMillis(500));
        assertThat(outcomes(opt, module("add", "udiv", "or", "xor", "srem", "sub", "urem"))
                        .values())
                .containsExactly("Compiled", "CRASH", "Compiled", "INVALID", "HANG", "Compiled", "HANG");
    }

    @Test
    void keepsACrashThatTakesTwoFunctions() throws IOException {
        Toolchain planted = StandIn.opt(
                folder, Installed.llvm("22"), "case $in in *udiv*srem*) kill -SEGV $$ ;; esac; real \"$@\"");
        assertThat(Batch.compile(Compiler.opt(planted, "dce", List.of()), module("udiv", "srem")))
                .filteredOn(Piece.Failed.class::isInstance)
                .singleElement()
                .extracting(Piece::functions)
                .isEqualTo(List.of("f0", "f1"));
    }

    @Test
    void anUnknownPassIsTheUsersMistake() {
        assertThatThrownBy(() ->
                        Batch.compile(Compiler.opt(Installed.llvm("bundled"), "nope", List.of()), module("add", "or")))
                .isInstanceOf(ToolchainException.class)
                .hasMessageContaining("nope");
    }

    @Test
    void bothSidesGetOneLayoutAndOneKindOfPointer() {
        IrModule typed =
                Parser.parse("target triple = \"i686-linux\"\ndefine i8* @f(i8* %p) {\n  ret i8* %p\n}\n", "typed");
        Piece.Compiled piece =
                (Piece.Compiled) Batch.compile(Compiler.opt(Installed.llvm("bundled"), "dce", List.of()), typed)
                        .getFirst();
        assertThat(piece.source().dataLayout())
                .contains("p:32:32")
                .isEqualTo(piece.target().dataLayout());
        assertThat(new Changes(piece.source(), piece.target()).affect("f")).isFalse();
    }

    @Test
    void aChangeToAHiddenFunctionIsAChangeToItsCallers() {
        IrModule module = Parser.parse("""
                @table = global ptr @named
                define internal i8 @hidden(i8 %x) {
                  %y = add i8 %x, 0
                  ret i8 %y
                }
                define internal <2 x i8> @named() {
                  ret <2 x i8> <i8 0, i8 0>
                }
                define i8 @caller(i8 %x) {
                  %y = call i8 @hidden(i8 %x)
                  ret i8 %y
                }
                """, "calls");
        Piece.Compiled piece = (Piece.Compiled)
                Batch.compile(Compiler.opt(Installed.llvm("bundled"), "instsimplify", List.of()), module)
                        .getFirst();
        assertThat(piece.functions()).containsExactly("named", "caller");
        assertThat(piece.functions())
                .filteredOn(new Changes(piece.source(), piece.target())::affect)
                .containsExactly("caller");
    }
}
