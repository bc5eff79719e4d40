package assay.cli.verify;

import static org.assertj.core.api.Assertions.assertThat;

import assay.cli.Cli;
import assay.optimizer.Installed;
import assay.optimizer.process.Limits;
import assay.optimizer.process.Processes;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyCommandTest {
    private static final String RIGHT = pair("", "add i8 %x, %x", "shl i8 %x, 1");
    private static final String WRONG = pair("", "add i8 %x, 1", "add nsw i8 %x, 1");

    @TempDir
    Path folder;

    private static String function(String name, String body) {
        return "define i8 @" + name + "(i8 %x) {\n  %y = " + body + "\n  ret i8 %y\n}\n";
    }

    private static String pair(String suffix, String source, String target) {
        return function("src" + suffix, source) + function("tgt" + suffix, target);
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void provesAndRefutes() throws IOException {
        assertThat(Cli.run("verify", file("a.ll", RIGHT))).isEqualTo(new Cli(0, "@src: proved\n", ""));
        Cli wrong = Cli.run("verify", file("b.ll", WRONG));
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.out())
                .contains("refuted", "%x = i8 127")
                .containsPattern("add i8 %x, 1 +; (i8 )?-128 +\\| +%y = add nsw i8 %x, 1 +; poison");
    }

    @Test
    void printsTheJsonOfTheContract() throws IOException {
        JsonObject line =
                Cli.run("verify", "--json", file("b.ll", WRONG)).json().getFirst();
        assertThat(line.keySet()).containsExactly("file", "function", "verdict", "reason", "seconds", "counterexample");
        assertThat(line.get("counterexample").toString())
                .isEqualTo("{\"arguments\":{\"%x\":\"i8 127\"},\"source\":\"i8 -128\",\"target\":\"poison\"}");
    }

    @Test
    void findsPairsBySuffixByNameAndInFolders() throws IOException {
        file("a.srctgt.ll", pair("2", "or i8 %x, 0", "and i8 %x, -1") + pair("_odd", "or i8 %x, 1", "and i8 %x, 1"));
        Path source = file("b.src.ll", function("f", "mul i8 %x, 2") + function("g", "mul i8 %x, 3"));
        Path target = file("b.tgt.ll", function("g", "mul i8 %x, 3") + function("f", "shl i8 %x, 1"));
        Cli all = Cli.run("verify", "--json", "--jobs", 1, folder);
        assertThat(all.field("function")).containsExactly("src2", "src_odd", "f", "g");
        assertThat(all.field("verdict")).containsExactly("proved", "refuted", "proved", "proved");
        assertThat(Cli.run("verify", "--json", "-func=g", source, target).field("function"))
                .containsExactly("g");
        assertThat(Cli.run("verify", "-src-fn=f", "--tgt-fn", "g", source).status())
                .isEqualTo(1);
    }

    @Test
    void takesTheOptionsOfAliveTv() throws IOException {
        Path doubling = file("a.ll", pair("", "shl i8 %x, 1", "add i8 %x, %x"));
        assertThat(Cli.run("verify", "-quiet", doubling).out())
                .startsWith("@src: refuted")
                .hasLineCount(1);
        assertThat(Cli.run(
                                "verify",
                                "-disable-undef-input",
                                "-smt-to=5000",
                                "-src-unroll=2",
                                "--tgt-unroll=2",
                                doubling)
                        .status())
                .isZero();
        assertThat(Cli.run("verify", "--bidirectional", file("b.ll", RIGHT)).out())
                .contains("refuted: in reverse");
    }

    @Test
    void warnsOfAVacuousProof() throws IOException {
        Cli result = Cli.run("verify", file("a.ll", pair("", "shl i8 %x, 9", "add i8 %x, 1")));
        assertThat(result.out()).contains("proved", "vacuous");
        assertThat(result.status()).isEqualTo(3);
    }

    @Test
    void readsFilesAsPeopleSaveThem() throws IOException {
        Path saved = file(
                "é ü.ll",
                "\ufeff" + RIGHT.replace("  ", "\t").replace("\n", "\r\n").strip());
        assertThat(Cli.run("verify", saved).status()).isZero();
        Path bitcode = folder.resolve("a.bc");
        Processes.run(List.of(Installed.llvm("22").tool("llvm-as"), "-o", bitcode.toString()), WRONG, Limits.DEFAULT);
        assertThat(Cli.run("verify", "--llvm", 22, bitcode).status()).isEqualTo(1);
    }

    @Test
    void badInputGetsOneMessage() throws IOException {
        Cli.run("verify", folder.resolve("absent.ll")).refuses("absent.ll: no such file");
        Cli.run("verify", folder).refuses("nothing to check");
        Cli.run("verify", file("empty.ll", "")).refuses("empty.ll", "nothing to check");
        Cli.run("verify", file("cut.ll", RIGHT.substring(0, 40))).refuses("cut.ll:2:");
        Cli.run("verify", file("half.ll", function("src", "or i8 %x, 0"))).refuses("half.ll", "@tgt");
        Cli.run("verify", file("other.ll", RIGHT.replace("@tgt(i8 %x", "@tgt(i8 %x, i1 %b")))
                .refuses("signatures differ");
        Cli.run("verify", file("a.ll", RIGHT), "--func", "nope").refuses("@nope");
        Cli.run("verify", folder.resolve("a.ll"), "--passes", "no-such").refuses("no-such");
        Cli.run("verify", folder.resolve("a.ll"), "--llvm", "2").refuses("LLVM 2 is not installed");
    }

    @ParameterizedTest
    @CsvSource({
        "newgvn-assume.ll,        newgvn,           14, refuted",
        "newgvn-assume.ll,        newgvn,           22, proved",
        "addrspacecast-select.ll, instcombine,      19, refuted",
        "addrspacecast-select.ll, instcombine,      22, proved",
        "nary-hang.ll,            nary-reassociate,  6, hang",
        "nary-hang.ll,            nary-reassociate, 22, proved"
    })
    void catchesRealBugsInTheReleasesThatHaveThem(String name, String passes, String llvm, String verdict) {
        Cli result = Cli.run(
                "verify",
                "--json",
                "--hang-limit",
                "2s",
                "--passes",
                passes,
                "--llvm",
                Installed.llvm(llvm).spec(),
                Cli.example(name));
        assertThat(result.field("verdict")).containsExactly(verdict);
    }

    /** Each of these was found by {@code fuzz}, and its name starts with its verdict. */
    @Test
    void stillCatchesWhatItFoundInLlvm22() {
        Path cases = Path.of(System.getProperty("assay.root"), "corpus/cases");
        assertThat(Cli.run(
                                "verify",
                                "--lit",
                                "--json",
                                "--llvm",
                                Installed.llvm("22").spec(),
                                cases)
                        .json())
                .hasSize(cases.toFile().list().length)
                .allSatisfy(line -> assertThat(line.get("file").getAsString())
                        .contains("/" + line.get("verdict").getAsString() + "-"));
    }

    @Test
    void aLocalFunctionWithNoCallerMayBeEmptied() throws IOException {
        Path module = file("a.ll", "define internal void @f() {\nret void\n}\n");
        assertThat(Cli.run("verify", "--json", "--llvm", "bundled", "--passes", "ipsccp", module)
                        .field("verdict"))
                .containsExactly("unsupported");
    }

    @Test
    void checksASpecialisedFunctionThroughItsCallers() throws IOException {
        Path module = file(
                "a.ll",
                function("helper", "udiv i8 100, %x").replace("define", "define internal")
                        + function("f", "call i8 @helper(i8 5)"));
        Cli result = Cli.run("verify", "--json", "--llvm", "bundled", module);
        assertThat(result.field("verdict")).containsExactly("proved", "proved");
        assertThat(result.field("reason")).containsExactly("checked through its callers");
    }

    @Test
    void namesTheFirstPassAtFault() {

        Cli gpu = Cli.run(
                "verify",
                "--each",
                "--passes",
                "dce,instcombine,gvn",
                "--llvm",
                Installed.llvm("19").spec(),
                Cli.example("addrspacecast-select.ll"));
        assertThat(gpu.out()).contains("the first pass at fault is instcombine (pass 2)");
    }

    @Test
    void followsRunLinesAndLeavesOutWhatTheBaselineGetsWrongToo() throws IOException {
        String runs = "; RUN: opt -passes=instcombine -S < %s | FileCheck %s\n; RUN: opt -passes=no-such %s\n";
        Path test = file("test.ll", runs + Files.readString(Cli.example("addrspacecast-select.ll")));
        String faulty = Installed.llvm("19").spec();
        Cli result = Cli.run(
                "verify",
                "--lit",
                "--json",
                "--llvm",
                faulty,
                "--baseline",
                Installed.llvm("22").spec(),
                test);
        assertThat(result.field("verdict")).containsExactly("refuted");
        assertThat(result.field("skipped")).singleElement().asString().contains("no-such");
        assertThat(Cli.run("verify", "--lit", "--json", "--llvm", faulty, "--baseline", "bundled", test)
                        .field("verdict"))
                .isEmpty();
    }
}
