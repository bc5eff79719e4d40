package assay.fuzzer.backend;

import static java.util.Objects.requireNonNull;

import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.InputException;
import assay.fuzzer.validate.Origin;
import assay.fuzzer.validate.Result;
import assay.fuzzer.validate.Selection;
import assay.fuzzer.validate.Status;
import assay.fuzzer.validate.Work;
import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrModule;
import assay.optimizer.batch.Callers;
import assay.optimizer.batch.Piece;
import assay.optimizer.execute.Workshop;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The steps that check a module's machine code.
 *
 * @param baseline the same target in another LLVM, whose faults are left out
 */
public record MachineChecks(Backend backend, @Nullable Backend baseline, Selection selection, CheckOptions options) {
    static final int RUNS = 64;

    /** Compiles the module, and checks each function. */
    public List<Work> compiled(Origin origin, IrModule module) {
        List<Work> steps = new ArrayList<>();
        for (Backend.Output output : backend.compile(module)) {
            Piece piece = output.piece();
            List<String> functions = Lists.filter(piece.functions(), selection::wants);
            Answer failure = output.declined() instanceof String message
                    ? Answer.of(Status.UNSUPPORTED, "llc declines it: " + message)
                    : piece instanceof Piece.Failed failed ? Answer.of(failed.failure()) : null;
            if (failure != null) {
                functions.stream()
                        .limit(1)
                        .forEach(name ->
                                steps.add(desk -> report(desk, piece.source(), new Result(origin, name, failure, 0))));
            } else if (piece instanceof Piece.Refused refused) {
                steps.add(_ -> {
                    throw new InputException(origin.file() + ": llc refuses it: " + refused.message());
                });
            } else {
                steps.addAll(check(
                        origin, "llc's output for " + origin.file(), piece.source(), output.assembly(), functions));
            }
        }
        return steps;
    }

    /** Checks each function that the given assembly defines. */
    public List<Work> given(Origin origin, IrModule module, String assemblyFile, String text) {
        String assembly = text.replace("\uFEFF", "") + "\n";
        Set<String> labels = assembly.lines()
                .map(line -> line.replaceFirst(":.*", "").replace("\"", "").strip())
                .collect(Collectors.toSet());
        List<String> functions = Lists.filter(new Callers(module).entries(), labels::contains);
        if (functions.isEmpty()) {
            throw new InputException(origin.file() + ": none of its functions is in " + assemblyFile);
        }
        return check(origin, assemblyFile, module, assembly, Lists.filter(functions, selection::wants));
    }

    private List<Work> check(
            Origin origin, String assemblyName, IrModule source, String assembly, List<String> functions) {
        Map<String, Answer> executed;
        try {
            executed = backend.execute(source, assembly, functions, RUNS, options);
        } catch (Workshop.BadAssembly e) {
            throw new InputException(String.valueOf(e.getMessage()).replace("<stdin>", assemblyName));
        }
        Proofs proofs = backend.proofs(source, assembly);
        return Lists.map(functions, name -> desk -> {
            long start = System.nanoTime();
            try (Checker checker = new Checker(Proofs.options(options))) {
                Answer answer = proofs.check(name, requireNonNull(executed.get(name)), checker);
                report(desk, source, new Result(origin, name, answer, (System.nanoTime() - start) / 1e9));
            }
        });
    }

    private void report(Work.Desk desk, IrModule source, Result result) throws IOException {
        AtomicBoolean shared = new AtomicBoolean();
        if (baseline != null && result.answer().status().isFailure()) {
            MachineChecks other = new MachineChecks(baseline, null, Selection.ALL, options);
            for (Work step : other.compiled(result.origin(), Extractor.extract(source, result.function()))) {
                step.run(desk.reporting(there ->
                        shared.compareAndSet(false, there.answer().status().isFailure())));
            }
        }
        if (!shared.get()) {
            desk.report(result);
        }
    }

    /** The first function whose code is wrong, with why; or null. */
    public static Map.@Nullable Entry<String, Answer> firstWrong(
            Backend backend, IrModule source, String assembly, List<String> functions, CheckOptions options) {
        Map<String, Answer> executed;
        try {
            executed = backend.execute(source, assembly, functions, RUNS, options);
        } catch (Workshop.BadAssembly e) {
            return null;
        }
        Proofs proofs = backend.proofs(source, assembly);
        try (Checker checker = new Checker(Proofs.options(options))) {
            return functions.stream()
                    .map(name -> Map.entry(name, proofs.check(name, requireNonNull(executed.get(name)), checker)))
                    .filter(entry -> entry.getValue().status() == Status.REFUTED)
                    .findFirst()
                    .orElse(null);
        }
    }
}
