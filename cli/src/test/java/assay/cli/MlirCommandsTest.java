package assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import assay.optimizer.mlir.MlirOpt;
import assay.optimizer.toolchain.ToolchainException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MlirCommandsTest {
    private static final String DEAD_VALUES = """
            func.func @second(%ignored: i32, %kept: i32) -> i32 {
              return %kept : i32
            }
            func.func @caller(%x: i32) -> i32 {
              %seven = arith.constant 7 : i32
              %r = call @second(%seven, %x) : (i32, i32) -> i32
              return %r : i32
            }
            """;

    @TempDir
    Path folder;

    private String output;

    private static String program(String version) {
        try {
            return MlirOpt.find(version).spec();
        } catch (ToolchainException e) {
            return Assumptions.abort(e.getMessage());
        }
    }

    private int run(String... arguments) throws InterruptedException {
        StringWriter text = new StringWriter();
        int status = Main.run(new PrintWriter(text), new PrintWriter(text), arguments);
        output = text.toString();
        return status;
    }

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("a.mlir"), text).toString();
    }

    private List<Path> reduced(Path campaign) throws IOException {
        try (Stream<Path> files = Files.walk(campaign)) {
            return files.filter(file -> file.endsWith("reduced.mlir")).toList();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"19", "22"})
    void aNullOperandIsInvalid(String version) throws Exception {
        String saved = "\uFEFF" + DEAD_VALUES.replace("\n", "\r\n").strip();
        assertThat(run("verify", "--json", "--llvm", program(version), "--passes", "remove-dead-values", file(saved)))
                .isEqualTo(1);
        assertThat(output).contains("\"verdict\":\"invalid\"", "null operand found");
        assertThat(run("verify", "--llvm", program(version), "--passes", "inline,convert-to-llvm", file(saved)))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            arith.addi %x, %x overflow<nsw> | arith.addi %x, %x               | 0
            arith.addi %x, %x               | arith.addi %x, %x overflow<nsw> | 1
            arith.divui %x, %x              | arith.constant 1                | 0
            arith.constant 1                | arith.divui %x, %x              | 1
            arith.floordivsi %x, %two       | arith.shrsi %x, %one            | 0
            arith.ceildivsi %x, %two        | arith.shrsi %x, %one            | 1
            math.absi %x                    | math.absi %x                    | 3
            """)
    void followsTheRulesOfArith(String source, String target, int status) throws Exception {
        String function =
                "func.func @%s(%%x: i8) -> i8 {\n%%one = arith.constant 1 : i8\n%%two = arith.constant 2 : i8\n%%r = %s : i8\nreturn %%r : i8\n}\n";
        assertThat(run(
                        "verify",
                        "--llvm",
                        program("22"),
                        file(function.formatted("src", source) + function.formatted("tgt", target))))
                .isEqualTo(status);
    }

    @Test
    void runsAFunctionAndNamesThePlaceOfAnError() throws Exception {
        assertThat(run("run", "--llvm", program("22"), file(DEAD_VALUES), "--func", "caller", "5"))
                .isZero();
        assertThat(output).contains("i32 5");
        assertThat(run("run", "--llvm", program("22"), file(DEAD_VALUES.replace("return %r", "return %q"))))
                .isEqualTo(2);
        assertThat(output).contains("a.mlir:7:10: use of undeclared SSA value");
        assertThat(run("verify", "--llvm", "1", file(DEAD_VALUES))).isEqualTo(2);
        assertThat(output).contains("install mlir-N-tools");
    }

    @Test
    void reducesADialectThatNoOneKnows() throws Exception {
        String text = """
                "shop.kitchen"() ({
                  %a, %b = "shop.fetch"() {cold} : () -> (!shop.egg, !shop.pan)
                  %c = "shop.twice"(%a) ({
                  ^bb0(%d: !shop.egg):
                    %e = "shop.crack"(%d) {hard = true} : (!shop.egg) -> !shop.egg
                    "shop.give"(%e) : (!shop.egg) -> ()
                  }) : (!shop.egg) -> !shop.egg
                  "shop.fry"(%c, %b) : (!shop.egg, !shop.pan) -> ()
                  "shop.close"() : () -> ()
                }) : () -> ()
                """;
        assertThat(run(
                        "reduce",
                        "--llvm",
                        program("22"),
                        file(text),
                        "-o",
                        "-",
                        "--test",
                        "/bin/grep",
                        "--test-arg=shop.crack"))
                .isZero();
        assertThat(output).contains("\"shop.crack\"(%0#0) :").doesNotContain("shop.twice", "hard");
    }

    @Test
    void catchesAndReducesAWrongFold() throws Exception {
        Path standIn = Files.writeString(folder.resolve("mlir-opt"), """
                #!/bin/bash
                set -o pipefail
                case "$*" in *--cse*) edit=s/arith.maxsi/arith.maxui/ ;; esac
                %s "$@" | sed "$edit"
                """.formatted(program("22")));
        Files.setPosixFilePermissions(standIn, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path campaign = Files.createDirectory(folder.resolve("campaign"));
        for (int round = 0; round < 10 && reduced(campaign).isEmpty(); round++) {
            run(
                    "fuzz",
                    "--lang",
                    "mlir",
                    "--llvm",
                    standIn.toString(),
                    "--passes",
                    "symbol-dce,cse",
                    "--jobs",
                    "1",
                    "--time",
                    "6s",
                    "--out",
                    campaign.toString());
        }
        Path found = reduced(campaign).getFirst();
        assertThat(found.getParent().getFileName().toString()).startsWith("cse-");
        assertThat(Files.readString(found))
                .contains("arith.maxsi")
                .satisfies(text -> assertThat(text.lines()).hasSizeLessThan(12));
        assertThat(run("replay", campaign.toString())).isEqualTo(1);
        assertThat(run("replay", campaign.toString(), "--llvm", program("22"))).isZero();
    }
}
