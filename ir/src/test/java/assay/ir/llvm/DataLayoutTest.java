package assay.ir.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.text.Parser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataLayoutTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e           | i1                 | 1  | 1
            e           | i24                | 4  | 4
            e           | i64                | 8  | 4
            e-i64:64    | { i8, i64, i8 }    | 24 | 8
            e-i64:64    | <{ i8, i64 }>      | 9  | 1
            e           | <3 x i32>          | 16 | 16
            e           | <9 x i1>           | 2  | 2
            e-f80:128   | [2 x x86_fp80]     | 32 | 16
            e-p3:32:32  | ptr addrspace(3)   | 4  | 4
            e-p3:32:32  | ptr addrspace(4)   | 8  | 8
            """)
    void sizesAndAligns(String layout, String type, long size, long align) {
        IrModule module = Parser.parse("target datalayout = \"" + layout + "\"\n@g = external global " + type, "a.ll");
        Type parsed = module.symbols().get("g").valueType();
        assertThat(DataLayout.of(module).allocSize(parsed)).isEqualTo(size);
        assertThat(DataLayout.of(module).abiAlignment(parsed)).isEqualTo(align);
    }
}
