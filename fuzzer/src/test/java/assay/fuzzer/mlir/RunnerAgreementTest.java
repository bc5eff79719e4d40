package assay.fuzzer.mlir;

import static org.assertj.core.api.Assertions.assertThat;

import assay.fuzzer.generate.Dice;
import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.MlirPrinter;
import assay.ir.mlir.Op;
import assay.ir.text.Printer;
import assay.optimizer.Compilation;
import assay.optimizer.mlir.MlirOpt;
import assay.optimizer.process.Limits;
import assay.optimizer.process.ProcessResult;
import assay.optimizer.process.Processes;
import assay.semantics.mlir.Lowered;
import assay.semantics.model.Rules;
import assay.semantics.run.Interpreter;
import assay.semantics.run.RunResult;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RunnerAgreementTest {
    private static final int FUNCTIONS = 450;

    /** With -Dassay.programs=10000 for the full measure. */
    @Test
    void theInterpreterAgreesWithMlirRunner() throws IOException {
        MlirOpt opt =
                Mlirs.opt("22").withPasses("convert-scf-to-cf,arith-expand,convert-to-llvm,reconcile-unrealized-casts");
        Path bin = Path.of(opt.program()).toRealPath().getParent();
        Path library;
        try (Stream<Path> libraries = Files.list(bin.resolveSibling("lib"))) {
            library = libraries
                    .filter(file -> file.getFileName().toString().startsWith("libmlir_c_runner_utils.so"))
                    .findFirst()
                    .orElseThrow();
        }
        int crashes = 0;
        for (int programs = 0, seed = 0; programs < Integer.getInteger("assay.programs", 300); seed++) {
            MlirModule module = MlirGenerator.module(seed, FUNCTIONS);
            int calls = 0;
            StringBuilder main = new StringBuilder();
            List<String> expected = new ArrayList<>();
            Lowered lowered = Lowered.of(module);
            assertThat(lowered.unsupported()).isEmpty();
            for (Op function :
                    Lists.filter(module.top(), op -> lowered.functions().contains(op.symbol()))) {
                calls += call(lowered.module(), function, new Dice(programs + calls), main, expected) ? 1 : 0;
            }
            String text = MlirPrinter.print(module).replaceFirst("\\}\\) : \\(\\) -> \\(\\)\n$", "")
                    + "func.func private @printI64(i64)\nfunc.func private @printNewline()\nfunc.func @main() {\n"
                    + main + "return\n}\n}) : () -> ()\n";
            // MLIR 22 lowers index.ceildivs of the least value wrongly, by negating it.
            Compilation compiled = opt.compile(text.replace("index.ceildivs", "arith.ceildivsi"));
            if (compiled instanceof Compilation.Failed) {
                // MLIR 22 crashes on some valid programs, such as an addui_extended of poison.
                assertThat(++crashes).isLessThan(5 + seed / 2);
                continue;
            }
            programs += calls;
            ProcessResult run = Processes.run(
                    List.of(
                            bin.resolve("mlir-runner").toString(),
                            "--entry-point-result=void",
                            "--shared-libs=" + library),
                    ((Compilation.Compiled) compiled).text(),
                    Limits.DEFAULT);
            List<String> seen = run.out().lines().toList();
            assertThat(seen).as(run.err()).hasSameSizeAs(expected);
            assertThat(IntStream.range(0, seen.size())
                            .filter(i -> !expected.get(i).endsWith(" " + seen.get(i)))
                            .mapToObj(expected::get))
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }

    /** Adds a call that prints each result that is not poison, if the run is defined. */
    private static boolean call(IrModule module, Op function, Dice dice, StringBuilder main, List<String> expected) {
        String name = function.symbol();
        List<List<String>> types = MlirParser.functionType(function.get("function_type"));
        List<Value> arguments = Lists.map(
                module.function(name).parameters(),
                p -> new Value.Int(
                        (Type.Int) p.type(),
                        dice.percent(50) ? dice.bits(64) : BigInteger.valueOf(dice.between(-4, 8))));
        if (!(Interpreter.run(Extractor.extract(module, name), module.function(name), arguments, Rules.LATEST)
                instanceof RunResult.Returned returned)) {
            return false;
        }
        List<String> operands = IntStream.range(0, arguments.size())
                .mapToObj(i -> "%" + name + "_a" + i)
                .toList();
        IntStream.range(0, arguments.size())
                .forEach(i ->
                        main.append(operands.get(i) + " = arith.constant " + ((Value.Int) arguments.get(i)).signed()
                                + " : " + types.getFirst().get(i) + "\n"));
        main.append("%" + name + ":" + types.getLast().size() + " = call @" + name + "(" + String.join(", ", operands)
                + ") : " + function.get("function_type") + "\n");
        List<Value> results =
                returned.value() instanceof Value.Aggregate all ? all.elements() : List.of(returned.value());
        for (int i = 0; i < results.size(); i++) {
            if (results.get(i) instanceof Value.Int number) {
                String type = types.getLast().get(i);
                String cast = type.equals("index") ? "index_cast" : type.equals("i64") ? "bitcast" : "extsi";
                main.append(
                        "%%%s_r%d = arith.%s %%%s#%d : %s to i64\ncall @printI64(%%%s_r%d) : (i64) -> ()\ncall @printNewline() : () -> ()\n"
                                .formatted(name, i, cast, name, i, type, name, i));
                expected.add(name + " of " + Lists.map(arguments, Printer::print) + " gives " + number.signed());
            }
        }
        return true;
    }
}
