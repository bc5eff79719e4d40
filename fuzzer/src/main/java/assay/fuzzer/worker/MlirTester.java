package assay.fuzzer.worker;

import assay.corpus.Count;
import assay.corpus.Suspect;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.mlir.MlirGenerator;
import assay.fuzzer.mlir.MlirPipelines;
import assay.fuzzer.mlir.MlirSubject;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Status;
import assay.ir.edit.Lists;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.MlirPrinter;
import assay.optimizer.Compilation;
import assay.optimizer.Failure;
import assay.optimizer.mlir.MlirOpt;
import assay.semantics.check.Checker;
import assay.semantics.check.Depth;
import assay.semantics.mlir.Lowered;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tests batches of MLIR modules. */
final class MlirTester implements AutoCloseable {
    private static final int MODULES = 200;

    private final UnderTest underTest;
    private final Batches batches;
    private final Consumer<Message> send;
    private final MlirOpt opt;
    private final MlirPipelines pipelines;
    private final Checker checker;
    /** Whether each error that has been seen is the verifier's, rather than a pass's way of declining. */
    private final Map<String, Boolean> faults = new HashMap<>();

    MlirTester(UnderTest underTest, Batches batches, Consumer<Message> send) {
        this.underTest = underTest;
        this.batches = batches;
        this.send = send;
        opt = underTest.mlirOpt();
        pipelines = new MlirPipelines(opt);
        checker = new Checker(MlirSubject.withoutUndef(underTest.testing(false, 1)));
    }

    void test(Message.Test order) {
        Dice dice = batches.dice(order.batch());
        MlirOpt chosen =
                opt.withPasses(underTest.settings().passes() instanceof String given ? given : pipelines.draw(dice));
        List<MlirModule> modules = Stream.generate(
                        () -> MlirGenerator.module(dice.bits(Long.SIZE).longValue(), dice.oneOf(1, 1, 2, 3)))
                .limit(MODULES)
                .toList()
                .subList(Math.min(order.from(), MODULES), MODULES);
        List<String> texts = Lists.map(modules, MlirPrinter::print);
        List<Compilation> results = chosen.compileAll(texts, _ -> false);
        for (int i = 0; i < results.size(); i++) {
            int index = order.from() + i;
            send.accept(new Message.Checking(index, ""));
            send.accept(new Message.Tested(
                    index,
                    judge(chosen, modules.get(i), texts.get(i), results.get(i), dice),
                    modules.get(i).all().size()));
        }
    }

    private @Nullable Count judge(MlirOpt chosen, MlirModule module, String text, Compilation result, Dice dice) {
        if (result instanceof Compilation.Failed(Failure failure)
                && (failure.kind() != Failure.Kind.INVALID
                        || faults.computeIfAbsent(
                                failure.signature(), _ -> chosen.compile(text) instanceof Compilation.Failed))) {
            suspect(failure.signature(), chosen, text);
            return Count.FAILED;
        }
        if (!(result instanceof Compilation.Compiled compiled)) {
            return null;
        }
        Lowered source = Lowered.of(module);
        Lowered target = Lowered.of(MlirParser.parse(compiled.text(), "the output of mlir-opt"));
        if (source.module().equals(target.module())) {
            return null;
        }
        String solver = underTest.settings().solver();
        Depth depth = solver.equals("all") || (solver.equals("new") && dice.percent(3)) ? Depth.PROOF : Depth.TEST;
        Answer worst = Answer.of(Status.PROVED, "");
        for (String name : source.functions()) {
            Answer answer = MlirSubject.compare(
                    source,
                    target,
                    name,
                    name,
                    (before, after) ->
                            Answer.of(checker.check(source.module(), before, target.module(), after, depth)));
            worst = answer.status().compareTo(worst.status()) > 0 ? answer : worst;
        }
        if (worst.status() == Status.REFUTED) {
            suspect(chosen.passes() + ": " + worst.reason(), chosen, text);
        }
        return Count.valueOf(worst.status().name());
    }

    private void suspect(String lane, MlirOpt chosen, String text) {
        send.accept(
                new Message.Suspected(new Suspect(lane, chosen.passes(), null, chosen.toolArguments(), text, false)));
    }

    @Override
    public void close() {
        checker.close();
    }
}
