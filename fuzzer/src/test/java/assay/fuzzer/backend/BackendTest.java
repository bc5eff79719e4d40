package assay.fuzzer.backend;

import static org.assertj.core.api.Assertions.assertThat;

import assay.fuzzer.generate.Dice;
import assay.fuzzer.generate.Generator;
import assay.fuzzer.generate.Topic;
import assay.fuzzer.validate.Status;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrModule;
import assay.optimizer.toolchain.Feature;
import assay.semantics.check.Checker;
import assay.semantics.machine.Assembly;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackendTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aarch64 | i8 @f(i8 %x)                  | lshr i8 %x, 1  | ubfx w0, w0, #1, #7                                   | proved
            aarch64 | i8 @f(i8 %x)                  | lshr i8 %x, 1  | lsr w0, w0, #1                                        | refuted
            aarch64 | i8 @f(i8 zeroext %x)          | lshr i8 %x, 1  | lsr w0, w0, #1                                        | proved
            aarch64 | i8 @f(i8 zeroext %x)          | lshr i8 %x, 1  | lsr x0, x0, #25; lsl x0, x0, #24                      | refuted
            aarch64 | signext i8 @f(i8 signext %x)  | add i8 %x, 1   | add w0, w0, #1                                        | refuted
            aarch64 | signext i8 @f(i8 signext %x)  | add nsw i8 %x, 1 | add w0, w0, #1                                      | proved
            aarch64 | i8 @f(i8 %x)                  | add i8 %x, 1   | add w19, w0, #1; mov w0, w19                          | refuted
            aarch64 | i8 @f(i8 %x)                  | add i8 %x, 1   | str x19, [sp, #-16]!; add w19, w0, #1; mov w0, w19; ldr x19, [sp], #16 | proved
            aarch64 | i8 @f(i8 %x)                  | add i8 %x, 1   | sub sp, sp, #16; add w0, w0, #1                       | refuted
            aarch64 | i8 @f(i8 %x)                  | add i8 %x, 1   | fmov s0, w0; add w0, w0, #1                           | unsupported
            aarch64 | i8 @f(ptr %p, i32 %i)         | load i8, ptr %p | ldrb w0, [x0]                                        | proved
            aarch64 | i8 @f(ptr %p, i32 %i)         | load i8, ptr %p | ldrb w0, [x0, #1]                                    | unknown
            riscv64 | i8 @f(i8 signext %x)          | ashr i8 %x, 1  | srai a0, a0, 1                                        | proved
            riscv64 | i8 @f(i8 %x)                  | ashr i8 %x, 1  | srai a0, a0, 1                                        | refuted
            riscv64 | i8 @f(i8 %x)                  | add i8 %x, 1   | addi a0, a0, 1; li s3, 0                              | refuted
            riscv64 | i8 @f(i8 %x)                  | add i8 %x, 1   | addi a0, a0, 1; mv ra, a0                             | refuted
            """)
    void provesOnlyWhatKeepsTheConvention(
            String triple, String header, String instruction, String code, String verdict) {
        String source = "define " + header + " {\n%r = " + instruction + "\nret i8 %r\n}";
        assertThat(Machines.proof(Machines.backend(triple), source, ".globl f\nf:\n" + code + "\nret\n"))
                .startsWith(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %v = load i32, ptr %p; store i32 %x, ptr %p | movl (%rdi), %eax; movl %esi, (%rdi) | unknown: the machine code passed
            %v = load i32, ptr %p; store i32 %x, ptr %p | movl (%rdi), %eax; movw %si, (%rdi)  | refuted: the machine code gives a wrong
            %v = add i32 %x, 1                          | movl 0, %eax                         | refuted: the machine code crashes
            %v = freeze i32 poison                      | movl $77, %eax                       | unknown: the machine code passed
            store volatile i32 0, ptr %p; %v = freeze i32 poison | movl $0, (%rdi); movl $77, %eax | unknown: the machine code passed
            store volatile i32 0, ptr %p; %v = add i32 0, 1      | movl $0, (%rdi); movl $77, %eax | refuted: the machine code gives a wrong
            %f = freeze i32 poison; %v = or i32 %f, 2   | movl $77, %eax                       | refuted: the machine code gives a wrong
            %v = shl i32 %x, %x                         | movl %esi, %ecx; movl %esi, %eax; shll %cl, %eax | unknown: the machine code passed
            """)
    void runsCodeAgainstAllThatTheSourceAllows(String body, String code, String verdict) {
        String source = "define i32 @f(ptr %p, i32 %x) {\n" + body.replace(';', '\n') + "\nret i32 %v\n}";
        assertThat(Machines.verdict(Machines.backend("x86_64"), source, ".globl f\nf:\n" + code + "\nretq\n"))
                .startsWith(verdict);
    }

    @ParameterizedTest
    @ValueSource(strings = {"aarch64", "riscv64"})
    void provesWhatLlcMakesOfBranchesMemoryAndWideIntegers(String triple) {
        String source = """
                @g = global i16 0
                define i128 @f(i128 %x, i1 %c, ptr %p) {
                  br i1 %c, label %then, label %done
                then:
                  %v = load i16, ptr %p
                  store i16 %v, ptr @g
                  %y = xor i128 %x, 81985529216486895123
                  br label %done
                done:
                  %r = phi i128 [ %y, %then ], [ 1, %0 ]
                  ret i128 %r
                }""";
        Backend backend = Machines.backend(triple);
        assertThat(Machines.verdict(backend, source)).startsWith("proved");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "extractelement <2 x i64> <i64 0, i64 ptrtoint (ptr @g to i64)>, i1 %c",
                "load i64, ptr @table",
                "load i64, ptr getelementptr (i8, ptr @g, i1 ptrtoint (ptr @table to i1))"
            })
    void doesNotRunWhatShowsAnAddressThroughAConstant(String instruction) {
        String source = "@g = global i64 0\n@table = constant ptr @g\ndefine i64 @f(i1 %c) {\n%v = " + instruction
                + "\nret i64 %v\n}";
        assertThat(Machines.verdict(Machines.backend("x86_64"), source)).startsWith("unsupported: it could not be run");
    }

    /** With -Dassay.edits=500 for the full measure. */
    @ParameterizedTest
    @ValueSource(strings = {"aarch64", "riscv64"})
    void noEditThatExecutionCanTellIsProved(String triple) {
        Backend backend = Machines.backend(triple);
        Dice dice = new Dice(6);
        int wanted = Integer.getInteger("assay.edits", 60);
        IrModule module = backend.adopt(
                new Generator(Feature.probe(assay.optimizer.Installed.llvm("22")), EnumSet.of(Topic.INTEGER))
                        .module(6, 2 * wanted));
        Backend.Output output = backend.compile(module).getFirst();
        List<String> lines = new ArrayList<>(output.assembly().lines().toList());
        List<String> edited = new ArrayList<>();
        for (String name : output.piece().functions()) {
            int from = IntStream.range(0, lines.size())
                    .filter(i -> lines.get(i).startsWith(name + ":"))
                    .findFirst()
                    .orElseThrow();
            List<Integer> body = IntStream.range(from, lines.size())
                    .takeWhile(i -> !lines.get(i).startsWith(".Lfunc_end"))
                    .boxed()
                    .filter(i -> lines.get(i).matches("\t[a-z0-9.]+\t[wxa]\\d+,.*")
                            && !lines.get(i).matches(".*(sp|\\.L).*"))
                    .toList();
            if (edited.size() < wanted
                    && !body.isEmpty()
                    && !String.join("\n", lines.subList(from, body.getLast())).matches("(?s).*\\b[vdsq]\\d.*")) {
                int at = dice.pick(body);
                lines.set(at, edit(lines.get(at), dice));
                edited.add(name);
            }
        }
        String assembly = String.join("\n", lines) + "\n";
        var executed = backend.execute(module, assembly, edited, 64, Machines.OPTIONS);
        List<String> told = Lists.filter(edited, name -> executed.get(name).status() == Status.REFUTED);
        Proofs proofs = backend.proofs(module, assembly);
        try (Checker checker = new Checker(Machines.OPTIONS)) {
            Map<Status, Long> verdicts = told.stream()
                    .collect(Collectors.groupingBy(
                            name -> proofs.check(
                                            name, assay.fuzzer.validate.Answer.of(Status.UNKNOWN, "not run"), checker)
                                    .status(),
                            Collectors.counting()));
            assertThat(edited).hasSize(wanted);
            assertThat(verdicts).doesNotContainKeys(Status.PROVED, Status.BOUNDED);
            assertThat(verdicts.get(Status.REFUTED)).isGreaterThan(wanted / 5);
            System.out.println(triple + ": of " + wanted + " edits, execution tells " + told.size()
                    + ", and of those the proof gives " + verdicts);
        }
    }

    /** Drops the instruction, changes its operation or changes one of its registers. */
    private static String edit(String line, Dice dice) {
        Map<String, String> others = Map.of(
                "add", "sub", "sub", "add", "lsr", "asr", "asr", "lsr", "srli", "srai", "srai", "srli", "or", "xor",
                "eor", "orr", "slt", "sltu", "csel", "csinc");
        String name = line.split("\t")[1];
        if (others.containsKey(name) && dice.percent(60)) {
            return line.replaceFirst(name, others.get(name));
        }
        MatchResult register = dice.pick(
                Pattern.compile("\\b[wxa](\\d+)\\b").matcher(line).results().toList());
        return dice.percent(30)
                ? ""
                : line.substring(0, register.start(1))
                        + (Integer.parseInt(register.group(1)) + 1) % 8
                        + line.substring(register.end(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "--", "-aarch64"})
    void aTripleWithNoArchitectureHasNoModel(String triple) {
        assertThat(Assembly.parse("f:\nret\n", triple)).isNull();
    }

    /** qemu 7.2 fails an assertion of its own on this conversion, and later releases run it. */
    @Test
    void aFaultOfTheEmulatorIsNoFinding() {
        Backend backend = new Backend(
                assay.optimizer.Installed.llvm("22"), "riscv64", List.of("-mattr=+m,+f,+d,+v"), Duration.ofMinutes(1));
        String source =
                "define <2 x i16> @f(<2 x float> %x) {\n%r = fptoui <2 x float> %x to <2 x i16>\nret <2 x i16> %r\n}";
        assertThat(Machines.verdict(backend, source)).startsWith("unsupported");
    }

    @ParameterizedTest
    @ValueSource(strings = {"14", "22"})
    void takesTheDataLayoutFromLlc(String release) {
        Backend backend =
                new Backend(assay.optimizer.Installed.llvm(release), "aarch64", List.of(), Duration.ofMinutes(1));
        assertThat(backend.adopt(IrModule.of(null, null, List.of())).dataLayout())
                .contains("i128:128");
    }
}
