package assay.semantics.run;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Parser;
import assay.semantics.model.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class InterpreterTest {
    private static final IrModule MODULE = Parser.parse("""
            @table = global [3 x i32] [i32 5, i32 6, i32 7]
            declare void @unknown()
            define i32 @sum(i32 %n) {
            entry:
              %total = alloca i32
              store i32 0, ptr %total
              br label %loop
            loop:
              %i = phi i32 [0, %entry], [%next, %loop]
              %old = load i32, ptr %total
              %new = add i32 %old, %i
              store i32 %new, ptr %total
              %next = add i32 %i, 1
              %again = icmp ne i32 %i, %n
              br i1 %again, label %loop, label %done
            done:
              ret i32 %new
            }
            define i32 @lookup(i32 %i) {
              %p = getelementptr i32, ptr @table, i32 %i
              %v = load i32, ptr %p
              ret i32 %v
            }
            define i32 @frozen(i32 %x) {
              %y = add nsw i32 %x, 1
              %f = freeze i32 %y
              ret i32 %f
            }
            define i32 @calls(i32 %x) {
              call void @unknown()
              ret i32 %x
            }""", "module");

    @Test
    void followsLongLoops() {
        assertThat(run("sum", 10_000)).isEqualTo(new RunResult.Returned(Value.integer(Type.I32, 50_005_000), false));
        assertThat(run("sum", -1)).isInstanceOf(RunResult.Stopped.class);
    }

    @Test
    void namesTheInstructionThatIsUndefined() {
        assertThat(run("lookup", 2)).isEqualTo(new RunResult.Returned(Value.integer(Type.I32, 7), false));
        Instruction load =
                MODULE.function("lookup").blocks().getFirst().instructions().get(1);
        assertThat(run("lookup", 3)).isEqualTo(new RunResult.Undefined(load, "a read is out of bounds"));
    }

    @Test
    void saysWhenItHadToChoose() {
        assertThat(run("frozen", 1)).isEqualTo(new RunResult.Returned(Value.integer(Type.I32, 2), false));
        assertThat(run("frozen", Integer.MAX_VALUE))
                .isEqualTo(new RunResult.Returned(Value.integer(Type.I32, 0), true));
    }

    @Test
    void doesNotGuessWhatUnknownCodeDoes() {
        assertThat(run("calls", 0)).isEqualTo(new RunResult.Unsupported("a call of @unknown"));
    }

    private static RunResult run(String function, int argument) {
        return Interpreter.run(
                MODULE, MODULE.function(function), List.of(Value.integer(Type.I32, argument)), Rules.LATEST, 100_000);
    }
}
