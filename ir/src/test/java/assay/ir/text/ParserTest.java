package assay.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Limits;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
    private static final String CLEAN = """
            @"gr\\C3\\BC\\C3\\9Fe" = global [2 x i8] c"a\\00"

            define i8 @f(i8 %x) {
            entry:
              %y = add nsw i8 %x, -1
              %z = call i8 @llvm.ctpop.i8(i8 %y) #7
              switch i8 %z, label %done [
                i8 1, label %done
              ]

            done:
              ret i8 %z
            }
            """;

    private static String reprint(byte[] text) {
        return Printer.print(Parser.parse(text, "a.ll"));
    }

    @Test
    void printsWhatItRead() {
        assertThat(reprint(CLEAN.getBytes(UTF_8))).isEqualTo(CLEAN);
    }

    @Test
    void readsFilesAsPeopleSaveThem() {
        List<byte[]> variants = List.of(
                CLEAN.replace("\n", "\r\n").getBytes(UTF_8),
                ("\uFEFF" + CLEAN).getBytes(UTF_8),
                CLEAN.replace("  ", "\t").strip().getBytes(UTF_8),
                ("; caf\u00e9\n" + CLEAN).getBytes(ISO_8859_1),
                CLEAN.replace("\\C3\\BC\\C3\\9F", "\u00fc\u00df").getBytes(UTF_8));
        assertThat(variants).allSatisfy(text -> assertThat(reprint(text)).isEqualTo(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            add nsw i8 %x  | add nsw i8 %w    | a.ll:5:19: %w is not defined
            add nsw i8 %x  | add nsw i8 %z    | a.ll:5:19: %z is used where its definition does not dominate
            add nsw i8 %x  | add nsw i16 %x   | a.ll:5:20: %x has type i8, but is used as i16
            add nsw        | add exact        | a.ll:5:8: 'exact' does not apply to this operation
            add nsw        | plus             | a.ll:5:8: expected an instruction, found 'plus'
            %z = call      | %y = call        | a.ll:6:3: %y is defined twice
            @llvm.ctpop.i8 | @g               | a.ll:6:16: @g is not declared
            ret i8 %z      | ret void         | a.ll:12:3: the function returns i8, not void
            ret i8 %z      | fence seq_cst    | a.ll:13:1: the block before this has no terminator
            done:          | other:           | a.ll:7:23: there is no block %done
            [2 x i8]       | [3 x i8]         | a.ll:1:38: this constant has type [2 x i8], not [3 x i8]
            """)
    void namesTheCauseAndThePlace(String right, String wrong, String message) {
        assertThatThrownBy(() -> Parser.parse(CLEAN.replace(right, wrong), "a.ll"))
                .isInstanceOf(ParseException.class)
                .hasMessage(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"label %b) {\n", ") {\n%b = call label @f()\n"})
    void aValueIsNoBlock(String middle) {
        assertThatThrownBy(() -> Parser.parse("define void @f(" + middle + "br label %b\n}", "a.ll"))
                .hasMessageEndingWith("only a block can be a label");
    }

    @Test
    void refusesWhatIsPastTheLimits() {
        List<String> texts = List.of(
                "@g = external global " + "[1 x ".repeat(100_000),
                "@g = external global i8" + "*".repeat(100_000),
                "!0 = " + "!{".repeat(100_000),
                "@g = global i64 " + "add (i64 ".repeat(100_000),
                "@g = external global i8388609",
                "@g = global double 0x" + "F".repeat(Limits.LITERAL_DIGITS),
                "@g = global i8 " + "9".repeat(Limits.LITERAL_DIGITS + 1),
                "%t = type { %t }\n@g = external global %t");
        for (String text : texts) {
            assertThatThrownBy(() -> Parser.parse(text, "a.ll"))
                    .isInstanceOf(ParseException.class)
                    .hasMessageMatching("a\\.ll:\\d+:\\d+: .*(256|8388608|20000).*");
        }
    }

    @Test
    void keepsTypedPointersUntilAskedOtherwise() {
        IrModule module = Parser.parse("declare i8* @f(i32 addrspace(1)**)", "a.ll");
        assertThat(Printer.print(module)).isEqualTo("declare i8* @f(i32 addrspace(1)**)\n");
        assertThat(Printer.print(Parser.withOpaquePointers(module))).isEqualTo("declare ptr @f(ptr)\n");
    }

    @Test
    void keepsTheOrderOfUsesUntilAnEdit() {
        String text = CLEAN.replace("ret i8 %z\n", "ret i8 %z\n  uselistorder label %done, { 1, 0 }\n");
        IrModule module = Parser.parse(text, "a.ll");
        assertThat(Printer.print(module)).isEqualTo(text);
        IrFunction function = module.function("f");
        assertThat(Printer.print(module.withSymbol(function.withBlocks(function.blocks()))))
                .isEqualTo(CLEAN);
    }

    @Test
    void readsAConstantWithOrWithoutItsType() {
        IrModule empty = Parser.parse("", "a.ll");
        assertThat(Parser.parseConstant("-1", Type.I8, empty, "argument"))
                .isEqualTo(Parser.parseConstant("i8 255", Type.I8, empty, "argument"))
                .isEqualTo(Value.integer(Type.I8, 255));
    }

    @Property(seed = "1", tries = 2000)
    void damagedTextIsReadOrRefusedWithAPlace(@ForAll long seed) {
        Random random = new Random(seed);
        int cut = random.nextInt(CLEAN.length());
        int from = random.nextInt(CLEAN.length());
        String pasted = CLEAN.substring(from, Math.min(CLEAN.length(), from + random.nextInt(12)));
        String text =
                CLEAN.substring(0, cut) + pasted + CLEAN.substring(Math.min(CLEAN.length(), cut + random.nextInt(9)));
        String printed;
        try {
            printed = reprint(text.getBytes(UTF_8));
        } catch (ParseException e) {
            assertThat(e.line()).isBetween(1, (int) text.lines().count() + 1);
            return;
        }
        assertThat(reprint(printed.getBytes(UTF_8))).isEqualTo(printed);
    }
}
