package assay.cli.reduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import assay.cli.Main;
import assay.ir.edit.Lists;
import assay.ir.text.Parser;
import assay.optimizer.Installed;
import assay.optimizer.StandIn;
import assay.optimizer.toolchain.Toolchain;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReduceCommandTest {
    private static final String MODULE = """
            @g = global i32 0
            define i32 @other(i32 %x) {
              %y = mul i32 %x, 3
              ret i32 %y
            }
            define i32 @culprit(i32 %x, i32 %y, i1 %c) {
            entry:
              %a = add i32 %x, %y
              store i32 %a, ptr @g
              br i1 %c, label %then, label %done
            then:
              %q = sdiv i32 %a, %y
              %b = xor i32 %q, 5
              br label %done
            done:
              %r = phi i32 [ %b, %then ], [ %a, %entry ]
              ret i32 %r
            }
            """;

    @TempDir
    Path folder;

    private Path input;
    private Path output;

    private record Run(int status, String out, String err) {}

    @BeforeEach
    void writeInput() throws IOException {
        input = Files.writeString(folder.resolve("größe one.ll"), MODULE);
        output = folder.resolve("out.ll");
    }

    private Run reduce(String... arguments) throws InterruptedException {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> words =
                Lists.concat(List.of("reduce", input.toString(), "-o", output.toString()), List.of(arguments));
        return new Run(
                Main.run(new PrintWriter(out), new PrintWriter(err), words.toArray(String[]::new)),
                out.toString(),
                err.toString());
    }

    private String script(String body) throws IOException {
        Path script = Files.writeString(folder.resolve("script"), "#!/bin/sh\n" + body + "\n");
        return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"))
                .toString();
    }

    private int size() throws IOException {
        return Parser.read(output).instructionCount();
    }

    @Test
    void keepsTheFirstCrashRatherThanAnother() throws Exception {
        String tool = script("""
                grep -q sdiv "$2" && echo 'LLVM ERROR: cannot divide' >&2 && exit 1
                echo 'LLVM ERROR: something else' >&2; exit 1""");
        Run run = reduce("--json", "--", tool, "first", "{}");
        assertThat(run.status).isZero();
        assertThat(run.out)
                .contains("\"kind\":\"crash\"", "\"reason\":\"cannot divide\"", "\"before\":10", "\"after\":2");
        assertThat(output).content().contains("sdiv i8");
        assertThat(input).hasContent(MODULE);
    }

    @Test
    void aRealCrashGivesTheSameResultWithAnyNumberOfJobs() throws Exception {
        input = Path.of(System.getProperty("assay.shared"), "reduce/nvptx-setcc.ll");
        assumeTrue(Files.exists(input), "needs the shared cases");
        String llc = Installed.llvm("19").tool("llc");
        assertThat(reduce("--jobs", "1", "--", llc, "-mtriple=nvptx64").out).contains("Cannot select: i1 = setcc");
        String alone = Files.readString(output);
        assertThat(size()).isLessThanOrEqualTo(4);
        assertThat(reduce("--jobs", "3", "--llvm", "19", "--target", "nvptx64").status)
                .isZero();
        assertThat(output).hasContent("; RUN: llc -mtriple=nvptx64 < %s\n" + alone);
    }

    @Test
    void followsTheProtocolOfLlvmReduce() throws Exception {
        assertThat(reduce("--test", script("grep -q \"$1\" \"$2\""), "--test-arg=xor i32").status)
                .isZero();
        assertThat(output).content().contains("xor i32");
        assertThat(size()).isEqualTo(2);
    }

    @Test
    void aLargeInputIsFirstRunAsItIsWritten() throws Exception {
        String large = MODULE + "; padding\n".repeat(120_000);
        Files.writeString(input, large);
        assertThat(reduce("--test", script("grep -q sdiv \"$1\"")).status).isZero();
        assertThat(size()).isEqualTo(2);
        // No printed module has the comments, so only the input itself has been seen to fail.
        assertThat(reduce("--test", script("grep -q padding \"$1\"")).status).isZero();
        assertThat(Files.mismatch(input, output)).isEqualTo(-1);
    }

    @Test
    void aLargeInputThatTheCommandRefusesIsPrintedForIt() throws Exception {
        Files.writeString(input, "\uFEFF" + MODULE + "; padding\n".repeat(120_000));
        assertThat(reduce("--test", script("! grep -q padding \"$1\" && grep -q sdiv \"$1\"")).status)
                .isZero();
        assertThat(size()).isEqualTo(2);
    }

    @Test
    void aLargeInputThatCannotBeReadEndsItsFirstRun() throws Exception {
        Files.writeString(input, "; padding\n".repeat(120_000) + "nonsense");
        Run run = reduce("--test", script("sleep 1000"));
        assertThat(run.status).isEqualTo(2);
        assertThat(run.err).contains(":120001:1");
        assertThat(output).doesNotExist();
    }

    @Test
    void keepsAHang() throws Exception {
        Run run = reduce("--hang-limit", "600ms", "--", script("grep -q sdiv \"$1\" && sleep 100; exit 0"));
        assertThat(run.out).startsWith("hang");
        assertThat(size()).isEqualTo(2);
    }

    @Test
    void findsThePassAtFaultAndKeepsTheMiscompile() throws Exception {
        // The planted bug turns signed into unsigned division, in any pipeline that has div-rem-pairs.
        Toolchain buggy = StandIn.opt(folder.resolve("llvm"), Installed.llvm("22"), """
                case "$*" in
                  *print-pipeline*) real "$@" ;;
                  *div-rem-pairs*|*'default<O2>'*) real "$@" | sed s/sdiv/udiv/ ;;
                  *) real "$@" ;;
                esac""");
        Run run = reduce("--passes", "O2", "--llvm", buggy.spec(), "--baseline", "22");
        assertThat(run.out).startsWith("miscompile").contains("--passes div-rem-pairs");
        assertThat(output)
                .content()
                .startsWith("; RUN: opt -S -passes=div-rem-pairs")
                .contains("sdiv i8")
                .doesNotContain("undef", "poison");
        assertThat(size()).isEqualTo(2);
    }

    @Test
    void keepsOnlyWhatTheBaselineGetsRight() throws Exception {
        Toolchain real = Installed.llvm("22");
        String crashOn = "case $in in *%s*) echo 'LLVM ERROR: planted' >&2; exit 1 ;; esac; real \"$@\"";
        Toolchain tested = StandIn.opt(folder.resolve("new"), real, crashOn.formatted("sdiv"));
        Toolchain baseline = StandIn.opt(folder.resolve("old"), real, crashOn.formatted("'sdiv i8'"));
        assertThat(reduce("--passes", "dce", "--llvm", tested.spec(), "--baseline", baseline.spec()).status)
                .isZero();
        assertThat(output).content().contains("sdiv i16");
        assertThat(reduce("--passes", "dce", "--llvm", tested.spec(), "--baseline", tested.spec()).err)
                .contains("the baseline does not get it right either");
    }

    @Test
    void warnsOfAFailureThatComesAndGoes() throws Exception {
        Path count = folder.resolve("count");
        Run run = reduce(
                "--jobs",
                "1",
                "--test",
                script("echo >>" + count + "; [ $(($(wc -l <" + count + ") % 3)) != 0 ] && grep -q sdiv \"$1\""));
        assertThat(run.err).contains("fails only sometimes (6 of 8 runs)");
        assertThat(output).content().contains("sdiv");
        assertThat(size()).isEqualTo(2);
    }

    @Test
    void refusesWhatItCannotDo() throws Exception {
        assertThat(reduce("--", "true").err).contains("does not fail");
        assertThat(reduce("--", "false").err).contains("does not fail", "exits with status 1");
        assertThat(reduce().err).contains("exactly one of");
        assertThat(reduce("--test", input.toString()).err).contains("not executable");
        assertThat(output).doesNotExist();
        output = Files.createSymbolicLink(folder.resolve("link.ll"), input);
        Run run = reduce("--test", script("true"));
        assertThat(run.status).isEqualTo(2);
        assertThat(run.err).contains("never overwritten");
        assertThat(input).hasContent(MODULE);
    }
}
