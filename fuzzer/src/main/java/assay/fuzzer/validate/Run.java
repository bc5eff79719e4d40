package assay.fuzzer.validate;

import static java.util.Objects.requireNonNullElse;

import assay.corpus.KnownClass;
import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.optimizer.Compiler;
import assay.optimizer.Failure;
import assay.optimizer.batch.Alignment;
import assay.optimizer.batch.Baseline;
import assay.optimizer.batch.Batch;
import assay.optimizer.batch.Callers;
import assay.optimizer.batch.Changes;
import assay.optimizer.batch.Piece;
import assay.optimizer.toolchain.Toolchain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of {@code opt} on a module, and the checks of what comes out. */
record Run(Translations how, Origin origin, String passes, List<String> arguments) {
    List<Piece> compile(IrModule module) {
        List<Piece> pieces = Batch.compile(
                opt(how.toolchain()),
                origin.step() <= 1 ? Alignment.asRead(how.toolchain(), arguments, module) : module);
        if (pieces.stream().allMatch(Piece.Refused.class::isInstance)) {
            throw new InputException(origin.file() + ": " + refusal((Piece.Refused) pieces.getFirst()));
        }
        return pieces;
    }

    /** @param changedOnly whether to leave out the functions whose own text is as it was */
    List<Work> steps(List<Piece> pieces, boolean changedOnly) {
        List<Work> steps = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Piece piece : pieces) {
            switch (piece) {
                case Piece.Compiled compiled -> {
                    Comparison comparison = new Comparison(
                            origin,
                            compiled.source(),
                            compiled.target(),
                            how.selection().lenient());
                    for (Work step : comparison.byName(Lists.filter(wanted(compiled, changedOnly), seen::add))) {
                        steps.add(desk -> step.run(
                                desk.reporting(result -> report(desk, result, compiled.source(), compiled.target()))));
                    }
                }
                case Piece.Failed(IrModule source, List<String> entries, Failure failure) -> {
                    String company =
                            entries.size() > 1 ? ", only beside " + (entries.size() - 1) + " other functions" : "";
                    Answer answer = Answer.of(failure).withReason(failure.describe() + company);
                    if (entries.isEmpty() || entries.stream().anyMatch(how.selection()::wants)) {
                        steps.add(desk -> report(
                                desk,
                                new Result(origin, entries.isEmpty() ? "" : entries.getFirst(), answer, 0),
                                source,
                                null));
                    }
                }
                case Piece.Refused refused ->
                    Lists.filter(refused.functions(), how.selection()::wants)
                            .forEach(function -> steps.add(desk -> desk.report(
                                    new Result(origin, function, Answer.of(Status.UNSUPPORTED, refusal(refused)), 0))));
            }
        }
        return steps;
    }

    private List<String> wanted(Piece.Compiled piece, boolean changedOnly) {
        Callers callers = new Callers(piece.source());
        Changes changes = new Changes(piece.source(), piece.target());
        Predicate<String> differs =
                how.baseline() == null ? _ -> true : Baseline.differences(opt(how.baseline()), piece);
        Set<String> own = Set.copyOf(piece.functions());
        return piece.source().definitions().stream()
                .map(IrFunction::name)
                .filter(name ->
                        own.contains(name) ? differs.test(name) : callers.isHidden(name) && how.baseline() == null)
                .filter(name -> !changedOnly || changes.rewrite(name))
                .toList();
    }

    private void report(Work.Desk desk, Result result, IrModule source, @Nullable IrModule target) {
        if (!result.answer().status().isFailure()) {
            desk.report(result);
            return;
        }
        List<String> function = source.function(result.function()) == null ? List.of() : List.of(result.function());
        IrModule before = target == null ? source : Extractor.extract(source, function);
        if (how.baseline() == null || !fails(desk, opt(how.baseline()), before, result.function())) {
            KnownClass known = how.classifier()
                    .of(
                            result.answer(),
                            requireNonNullElse(origin.pass(), passes),
                            before,
                            target == null ? null : Extractor.extract(target, function));
            desk.report(new Result(
                    origin,
                    result.function(),
                    result.answer(),
                    result.seconds(),
                    known == null ? null : known.name(),
                    null));
        }
    }

    private static boolean fails(Work.Desk desk, Compiler opt, IrModule module, String function) {
        return Batch.compile(opt, module).stream().anyMatch(piece -> switch (piece) {
            case Piece.Failed _ -> true;
            case Piece.Refused _ -> false;
            case Piece.Compiled(IrModule source, List<String> _, IrModule target) ->
                source.function(function) instanceof IrFunction before
                        && target.function(function) instanceof IrFunction after
                        && after.isDefinition()
                        && desk.check(source, before, target, after).status().isFailure();
        });
    }

    private Compiler opt(Toolchain toolchain) {
        return Compiler.opt(toolchain, passes, arguments).withTime(how.hangLimit());
    }

    /** Without the place, which is in our print of the module and not in the user's file. */
    private String refusal(Piece.Refused piece) {
        String first = piece.message().lines().findFirst().orElse("");
        return "LLVM " + how.toolchain().version() + " refuses it: "
                + first.replaceFirst(".*<stdin>:[\\d:]* (error: )?", "");
    }
}
