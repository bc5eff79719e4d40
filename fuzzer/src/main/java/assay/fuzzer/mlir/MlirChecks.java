package assay.fuzzer.mlir;

import static java.util.Objects.requireNonNullElse;

import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Comparison;
import assay.fuzzer.validate.InputException;
import assay.fuzzer.validate.Origin;
import assay.fuzzer.validate.Result;
import assay.fuzzer.validate.Selection;
import assay.fuzzer.validate.Work;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.MlirPrinter;
import assay.optimizer.Compilation;
import assay.optimizer.Failure;
import assay.optimizer.mlir.MlirOpt;
import assay.semantics.mlir.Lowered;
import java.util.List;
import java.util.function.UnaryOperator;

/** The steps that check MLIR. Their checker must take no argument for undef. */
public record MlirChecks(Origin origin, Selection selection) {
    /** Reads custom or generic syntax, which {@code mlir-opt} also verifies. */
    public static MlirModule read(MlirOpt opt, String text, String file) {
        return switch (opt.withPasses("").compile(text.replace("\uFEFF", ""))) {
            case Compilation.Compiled compiled -> MlirParser.parse(compiled.text(), file + ", in generic form");
            case Compilation.Rejected(String message) ->
                throw new InputException(message.lines()
                        .findFirst()
                        .orElse("")
                        .replace("<stdin>", file)
                        .replace(" error:", ""));
            case Compilation.Failed failed ->
                throw new InputException(
                        file + ": mlir-opt cannot read it: " + failed.failure().describe());
        };
    }

    /** Runs the passes, and checks each public function. */
    public List<Work> compiled(MlirOpt opt, MlirModule module) {
        return switch (opt.compile(MlirPrinter.print(module))) {
            case Compilation.Compiled compiled ->
                namesakes(module, MlirParser.parse(compiled.text(), "the output of mlir-opt"), false);
            case Compilation.Failed(Failure failure) -> {
                Answer answer = Answer.of(failure);
                String said = failure.kind() == Failure.Kind.INVALID ? MlirOpt.firstError(failure.log()) : null;
                yield List.of(desk ->
                        desk.report(new Result(origin, "module", said == null ? answer : answer.withReason(said), 0)));
            }
            case Compilation.Rejected(String message) ->
                throw new InputException(origin.file() + ": mlir-opt refuses it: "
                        + requireNonNullElse(MlirOpt.firstError(message), message));
        };
    }

    /** Two modules that the user wrote. */
    public List<Work> byName(MlirModule source, MlirModule target) {
        return namesakes(source, target, true);
    }

    /** @param paired whether the user wrote both sides, so that a function with no counterpart is a mistake */
    private List<Work> namesakes(MlirModule source, MlirModule target, boolean paired) {
        Lowered before = Lowered.of(source);
        return steps(
                before, Lowered.of(target), Lists.filter(before.functions(), selection::wants), name -> name, paired);
    }

    /** {@code @src} against {@code @tgt} and their like. */
    public List<Work> byPrefix(MlirModule module) {
        Lowered both = Lowered.of(module);
        return selection.namesPair()
                ? steps(
                        both,
                        both,
                        List.of(requireNonNullElse(selection.sourceName(), "src")),
                        _ -> requireNonNullElse(selection.targetName(), "tgt"),
                        true)
                : steps(
                        both,
                        both,
                        Lists.filter(both.functions(), name -> Comparison.isSourceName(name) && selection.wants(name)),
                        name -> "tgt" + name.substring(3),
                        true);
    }

    private List<Work> steps(
            Lowered source, Lowered target, List<String> functions, UnaryOperator<String> counterpart, boolean paired) {
        if (functions.isEmpty()) {
            throw new InputException(origin.file() + ": nothing to check: it defines no such public function");
        }
        return Lists.map(functions, name -> desk -> {
            if (selection.strict()
                    && paired
                    && !target.unsupported().containsKey(counterpart.apply(name))
                    && source.module().function(name) instanceof IrFunction before) {
                Comparison.requireAlike(
                        origin.file(),
                        before,
                        Comparison.definition(origin.file(), target.module(), counterpart.apply(name)));
            }
            long start = System.nanoTime();
            Answer answer = MlirSubject.compare(
                    source,
                    target,
                    name,
                    counterpart.apply(name),
                    (before, after) -> desk.check(source.module(), before, target.module(), after));
            desk.report(new Result(origin, name, answer, (System.nanoTime() - start) / 1e9));
        });
    }
}
