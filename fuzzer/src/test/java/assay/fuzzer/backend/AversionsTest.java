package assay.fuzzer.backend;

import static org.assertj.core.api.Assertions.assertThat;

import assay.fuzzer.generate.Dice;
import assay.ir.llvm.IrFunction;
import assay.ir.text.Parser;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AversionsTest {
    private static IrFunction function(String operation) {
        return Parser.parse("define i8 @f(i8 %x) {\n%r = " + operation + " i8 %x, 3\nret i8 %r\n}", "a.ll")
                .function("f");
    }

    @Test
    void avoidsWhatOftenFailsAlthoughItSometimesCompiles() {
        Aversions aversions = new Aversions();
        for (int i = 0; i < 200; i++) {
            aversions.learn(function(i % 20 == 0 ? "srem" : "add"), i % 40 != 0);
        }
        Dice dice = new Dice(1);
        assertThat(IntStream.range(0, 100)
                        .filter(_ -> aversions.allows(function("srem"), dice))
                        .count())
                .isLessThan(10);
        assertThat(IntStream.range(0, 100).allMatch(_ -> aversions.allows(function("add"), dice)))
                .isTrue();
    }
}
