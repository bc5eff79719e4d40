package assay.fuzzer.backend;

import static org.assertj.core.api.Assertions.assertThat;

import assay.fuzzer.validate.Answer;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.semantics.machine.Assembly;
import assay.semantics.machine.Lifter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each modelled instruction is translated to IR, and that IR is the source against which qemu's run of it is judged. */
class InstructionsTest {
    private static final List<String> CONDITIONS =
            List.of("eq ne hs lo cs cc mi pl vs vc hi ls ge lt gt le".split(" "));
    private static final String READ_FLAGS =
            "; cset x4, mi; cset x5, eq; cset x6, hs; cset x7, vs; eor x0, x0, x4, lsl #60; eor x0, x0, x5, lsl #61; eor x0, x0, x6, lsl #62; eor x0, x0, x7, lsl #63";

    private static List<String> each(String mnemonics, String... forms) {
        return Stream.of(mnemonics.split(" "))
                .flatMap(name -> Stream.of(forms).map(form -> form.replace("OP", name)))
                .toList();
    }

    /** {@code R} is a register of either width. */
    private static List<String> aarch64() {
        List<List<String>> groups = List.of(
                each(
                        "add sub and orr eor bic orn eon",
                        "OP R0, R1, R2",
                        "OP R0, R1, R2, lsl #5",
                        "OP R0, R1, R2, lsr #31",
                        "OP R0, R1, R2, asr #7"),
                each("and orr eor", "OP R0, R1, #0xff00", "OP R0, R1, R2, ror #3"),
                each(
                        "add sub",
                        "OP R0, R1, #4095",
                        "OP R0, R1, #5, lsl #12",
                        "OP R0, R1, w2, uxtb",
                        "OP R0, R1, w2, sxth #2",
                        "OP x0, x1, w2, sxtw #4",
                        "OP x0, x1, w2, uxtw"),
                each("adds subs ands bics", "OP R0, R1, R2" + READ_FLAGS, "OP R0, R1, R2, lsl #3" + READ_FLAGS),
                each("cmp cmn tst", "OP R1, R2" + READ_FLAGS, "OP R1, #1" + READ_FLAGS),
                each("adc adcs sbc sbcs", "cmp x0, x3; OP R0, R1, R2" + READ_FLAGS),
                each("ngc ngcs neg negs mvn", "cmp x0, x3; OP R0, R1" + READ_FLAGS),
                each(
                        "ccmp ccmn",
                        "cmp x0, x3; OP R1, R2, #9, lt" + READ_FLAGS,
                        "cmp x0, x3; OP R1, #1, #6, hi" + READ_FLAGS),
                each("lsl lsr asr ror", "OP R0, R1, R2", "OP R0, R1, #13"),
                each("mul mneg sdiv udiv", "OP R0, R1, R2"),
                each("madd msub", "OP R0, R1, R2, R3"),
                each("smull umull smnegl umnegl", "OP x0, w1, w2"),
                each("smaddl umaddl smsubl umsubl", "OP x0, w1, w2, x3"),
                each("smulh umulh", "OP x0, x1, x2"),
                each("csel csinc csinv csneg", "cmp x0, x3; OP R0, R1, R2, gt"),
                each("cinc cinv cneg", "cmp x0, x3; OP R0, R1, ls"),
                each(
                        String.join(" ", CONDITIONS),
                        "cmp R1, R2; cset w0, OP",
                        "adds R3, R1, R2; csetm x0, OP",
                        "cmp x1, x2; b.OP LABEL; mov x0, x3; LABEL:"),
                each("cbz cbnz", "OP R1, LABEL; mov x0, x3; LABEL:"),
                each("tbz tbnz", "OP R1, #2, LABEL; mov x0, x3; LABEL:"),
                each("ubfx sbfx ubfiz sbfiz bfi bfxil", "OP R0, R1, #3, #9", "OP R0, R1, #0, #32"),
                each("clz cls rbit rev rev16 mov", "OP R0, R1"),
                each("sxtb sxth", "OP R0, w1"),
                each("movz movn movk", "OP R0, #513", "OP R0, #65535, lsl #16"),
                each("ldr ldur", "str x1, [sp, #-16]!; OP R0, [sp]; add sp, sp, #16"),
                each(
                        "ldrb ldrh ldrsb ldrsh ldurb ldursh",
                        "stp x1, x2, [sp, #-16]!; OP w0, [sp, #10]; ldr x1, [sp], #16"),
                each("ldrsb ldrsh ldrsw", "stp x1, x2, [sp, #-16]!; OP x0, [sp, #4]; add sp, sp, #16"),
                each("str strb strh stur sturh", "str x1, [sp, #-16]!; OP w2, [sp, #4]; ldr x0, [sp], #16"),
                each("ldp", "stp x1, x2, [sp, #-16]!; OP R0, R3, [sp], #16; sub x0, x0, x3"),
                List.of(
                        "sxtw x0, w1",
                        "uxtb w0, w1",
                        "uxth w0, w1",
                        "rev32 x0, x1",
                        "extr R0, R1, R2, #11",
                        "bfc R0, #4, #7",
                        "mov R0, #-77",
                        "nop",
                        "b LABEL; mov x0, x3; LABEL:",
                        "stp w1, w2, [sp, #-16]!; ldpsw x0, x3, [sp], #16; sub x0, x0, x3",
                        "and x1, x1, #7; LABEL: add x0, x0, x2; subs x1, x1, #1; b.ge LABEL"));
        return groups.stream()
                .flatMap(List::stream)
                .flatMap(line -> Stream.of("w", "x").map(width -> line.replaceAll("R(?=\\d)", width)))
                .distinct()
                .toList();
    }

    private static List<String> riscv64() {
        List<List<String>> groups = List.of(
                each(
                        "add sub and or xor slt sltu sgt sgtu sll srl sra addw subw sllw srlw sraw mul mulh mulhu mulhsu div divu rem remu mulw divw divuw remw remuw"
                                + " add.uw sh1add sh2add sh3add sh1add.uw sh2add.uw sh3add.uw andn orn xnor min max minu maxu rol ror rolw rorw bset bclr binv bext",
                        "OP a0, a1, a2"),
                each("addi andi ori xori slti sltiu addiw", "OP a0, a1, -2048", "OP a0, a1, 1"),
                each("slli srli srai rori slli.uw bseti bclri binvi bexti", "OP a0, a1, 63", "OP a0, a1, 5"),
                each("slliw srliw sraiw roriw", "OP a0, a1, 31", "OP a0, a1, 0"),
                each(
                        "mv not neg negw seqz snez sltz sgtz sext.b sext.h sext.w zext.b zext.h zext.w clz ctz cpop clzw ctzw cpopw rev8 orc.b",
                        "OP a0, a1"),
                each("beq bne blt bge bgt ble bltu bgeu bgtu bleu", "OP a1, a2, LABEL; mv a0, a3; LABEL:"),
                each("beqz bnez bltz bgez bgtz blez", "OP a1, LABEL; mv a0, a3; LABEL:"),
                each("lb lbu lh lhu lw lwu", "addi sp, sp, -16; sd a1, 8(sp); OP a0, 12(sp); addi sp, sp, 16"),
                each("sb sh sw", "addi sp, sp, -16; sd a1, 0(sp); OP a2, 4(sp); ld a0, 0(sp); addi sp, sp, 16"),
                List.of(
                        "lui a0, 1048575",
                        "lui a0, 5",
                        "li a0, -81985529216486896",
                        "nop",
                        "j LABEL; mv a0, a3; LABEL:",
                        "add zero, a1, a2; or x10, x0, x11"));
        return groups.stream().flatMap(List::stream).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"aarch64", "riscv64"})
    void eachModelAgreesWithQemu(String triple) {
        Backend backend = Machines.backend(triple);
        List<String> bodies = triple.equals("aarch64") ? aarch64() : riscv64();
        StringBuilder text = new StringBuilder(triple.equals("aarch64") ? ".arch armv8.2-a\n" : "");
        StringBuilder signatures = new StringBuilder();
        for (int i = 0; i < bodies.size(); i++) {
            text.append(
                    ".globl f%d\nf%d:\n%s\nret\n".formatted(i, i, bodies.get(i).replace("LABEL", ".L" + i)));
            signatures.append("define i64 @f%d(i64 %%a, i64 %%b, i64 %%c, i64 %%d) {\nunreachable\n}\n".formatted(i));
        }
        IrModule module = backend.adopt(Parser.parse(signatures.toString(), "a.ll"));
        Assembly assembly = Assembly.parse(text.toString(), triple);
        for (IrFunction function : module.definitions()) {
            module = Lifter.lift(assembly, module, function);
        }
        List<String> names = Lists.map(module.definitions(), IrFunction::name);
        Map<String, Answer> answers = backend.execute(module, text.toString(), names, 200, Machines.OPTIONS);
        assertThat(IntStream.range(0, bodies.size())
                        .mapToObj(
                                i -> bodies.get(i) + ": " + answers.get("f" + i).reason()))
                .filteredOn(line -> !line.endsWith("passed 200 runs"))
                .isEmpty();
    }
}
