package assay.cli;

import assay.fuzzer.validate.Comparison;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import assay.semantics.mlir.Lowered;
import assay.semantics.model.Rules;
import assay.semantics.run.Interpreter;
import assay.semantics.run.RunResult;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code assay run}. */
@Command(
        name = "run",
        description = "Interprets a function, and reports undefined behaviour where it happens.",
        footer = {
            "%nExamples:",
            "  assay run f.ll 127 -1",
            "  assay run f.ll --func g poison '<i8 1, i8 2>'",
            "%nExit status: 0 returned, 1 undefined behaviour, 2 bad input, 3 no result."
        })
public final class RunCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "IR, bitcode or MLIR, or - for standard input.")
    private Path file = Path.of("-");

    @Parameters(index = "1..*", paramLabel = "ARG", description = "A constant for each parameter, as IR writes it.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = {"--func", "-func"},
            paramLabel = "NAME",
            description = "The function. Default: the only one, else main, else src.")
    private @Nullable String name;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Mixin
    private LlvmOption llvm = new LlvmOption();

    @Override
    public Integer call() throws IOException {
        IrModule module = MlirInputs.isMlir(file) ? translated() : Inputs.module(file, llvm);
        IrFunction function = function(module);
        Rules rules = llvm.isGiven() ? Rules.forRelease(llvm.toolchain().major()) : Rules.LATEST;
        JsonObject line = new JsonObject();
        line.addProperty("function", function.name());
        return switch (Interpreter.run(module, function, values(module, function), rules)) {
            case RunResult.Returned returned -> {
                String value = returned.value() == null ? "void" : Printer.print(returned.value());
                line.addProperty("value", value);
                line.addProperty("chose", returned.chose());
                if (returned.chose() && !json) {
                    err().println(
                                    "assay: the run made a choice, as at undef or freeze, so other results may be possible");
                }
                yield print(line, "returned", value, ExitStatus.FINE);
            }
            case RunResult.Undefined undefined -> {
                String at = Printer.print(undefined.at());
                line.addProperty("reason", undefined.reason());
                line.addProperty("instruction", at);
                yield print(
                        line,
                        "undefined",
                        "undefined behaviour: " + undefined.reason() + "\n  at " + at,
                        ExitStatus.FOUND);
            }
            case RunResult.Stopped stopped -> unfinished(line, "stopped", stopped.reason());
            case RunResult.Unsupported unsupported -> unfinished(line, "unsupported", unsupported.reason());
        };
    }

    private IrModule translated() throws IOException {
        Lowered lowered = Lowered.of(MlirInputs.module(file, MlirInputs.opt(llvm, List.of(), Duration.ofMinutes(1))));
        for (String function : name == null ? lowered.functions() : List.of(name.replaceFirst("^@", ""))) {
            if (lowered.unsupported().get(function) instanceof String reason) {
                throw new UsageException(
                        Inputs.name(file) + ": @" + function + " cannot be run: there is no model of " + reason);
            }
        }
        return lowered.module();
    }

    private int unfinished(JsonObject line, String outcome, String reason) {
        line.addProperty("reason", reason);
        return print(line, outcome, outcome + ": " + reason, ExitStatus.UNDECIDED);
    }

    private int print(JsonObject line, String outcome, String text, int status) {
        line.addProperty("outcome", outcome);
        out().println(json ? line.toString() : text);
        return status;
    }

    private IrFunction function(IrModule module) {
        if (name != null) {
            return Comparison.definition(Inputs.name(file), module, name.replaceFirst("^@", ""));
        }
        List<IrFunction> entries = Lists.filter(module.definitions(), function -> !function.isLocal());
        List<IrFunction> candidates = entries.isEmpty() ? module.definitions() : entries;
        if (candidates.size() == 1) {
            return candidates.getFirst();
        }
        return Stream.of("main", "src")
                .flatMap(usual ->
                        candidates.stream().filter(function -> function.name().equals(usual)))
                .findFirst()
                .orElseThrow(() -> new UsageException(Inputs.name(file) + ": it defines " + candidates.size()
                        + " functions" + (candidates.isEmpty() ? "" : ": choose one with --func")));
    }

    private List<Value> values(IrModule module, IrFunction function) {
        List<Type> types = function.signature().parameters();
        if (types.size() != arguments.size()) {
            throw new UsageException("@" + function.name() + " is " + Printer.print(function.signature())
                    + ": it takes " + types.size() + " arguments, not " + arguments.size());
        }
        return IntStream.range(0, types.size())
                .mapToObj(i -> Parser.parseConstant(arguments.get(i), types.get(i), module, "argument " + (i + 1)))
                .toList();
    }
}
