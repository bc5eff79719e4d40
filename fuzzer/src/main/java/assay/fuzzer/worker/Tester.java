package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;

import assay.corpus.Count;
import assay.corpus.Suspect;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.mutate.Mutator;
import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.Printer;
import assay.optimizer.Compiler;
import assay.optimizer.batch.Baseline;
import assay.optimizer.batch.Batch;
import assay.optimizer.batch.Callers;
import assay.optimizer.batch.Changes;
import assay.optimizer.batch.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compiles a batch and checks each function that changed. Those that made the compiler do something new then breed. */
final class Tester implements AutoCloseable {
    /** Of the functions that have the shape of a bug that keeps firing, one in this many is still tested. */
    private static final int STILL_TESTED = 4;

    private static final int GENERATIONS = 3;
    /** The index of the first function that is bred and not drawn. Those depend on the worker, and are not resumed. */
    private static final int BRED = 1_000_000;

    private final UnderTest underTest;
    private final Batches batches;
    private final Consumer<Message> send;
    private final Judge judge;
    private final Novelty novelty = new Novelty();
    private final Map<String, Set<String>> screened = new HashMap<>();

    Tester(UnderTest underTest, Batches batches, Consumer<Message> send) {
        this.underTest = underTest;
        this.batches = batches;
        this.send = send;
        judge = new Judge(underTest, send);
    }

    void test(Message.Test order) {
        if (order.from() >= BRED) {
            return;
        }
        Dice dice = batches.dice(order.batch());
        Input input = batches.fresh(dice, seed -> screened.computeIfAbsent(seed.key(), _ -> screen(seed)));
        for (int generation = 0; input != null && generation < GENERATIONS; generation++) {
            input = breed(
                    dice,
                    input,
                    round(input, generation == 0 ? order.from() : 0, generation == 0 ? 0 : BRED, order.avoid()));
        }
    }

    /** Tests a seed as it is, and returns the functions whose mutants would only show the same bug, or have no model either. */
    private Set<String> screen(Seeds.Seed seed) {
        Set<String> barren = new HashSet<>();
        for (Piece piece : seed.pieces()) {
            if (piece instanceof Piece.Failed failed) {
                suspect(seed.input(), failed);
            }
            for (String name : piece.functions()) {
                if (piece instanceof Piece.Compiled compiled
                        && compiled.source().function(name) instanceof IrFunction before
                        && compiled.target().function(name) instanceof IrFunction after
                        && after.isDefinition()) {
                    novelty.learn(before, after);
                    Count verdict = judge.check(seed.input(), compiled, before, after, false);
                    if (verdict == Count.REFUTED || verdict == Count.UNSUPPORTED) {
                        barren.add(name);
                    }
                }
            }
        }
        return barren;
    }

    private void suspect(Input input, Piece.Failed piece) {
        // The verifier's complaint does not name the pass at fault.
        String lane = (piece.failure().pass() == null ? input.passes() + ": " : "")
                + piece.failure().signature();
        send.accept(new Message.Suspected(
                new Suspect(lane, input.passes(), null, input.toolArguments(), Printer.print(piece.source()), false)));
    }

    /** Returns the functions with a new rewrite, by the piece that they are in. */
    private IdentityHashMap<Piece.Compiled, List<String>> round(
            Input input, int from, int offset, List<List<String>> avoid) {
        IrModule module = input.module();
        List<String> entries = new Callers(module).entries();
        Map<String, Integer> indices = new LinkedHashMap<>();
        for (int i = from; i < entries.size(); i++) {
            if (i % STILL_TESTED == 0 || !Shapes.hasAny(requireNonNull(module.function(entries.get(i))), avoid)) {
                indices.put(entries.get(i), i + offset);
            }
        }
        Map<String, IntConsumer> steps = new HashMap<>();
        IdentityHashMap<Piece.Compiled, List<String>> novel = new IdentityHashMap<>();
        if (!indices.isEmpty()) {
            module = indices.size() < entries.size() ? Extractor.extract(module, indices.keySet()) : module;
            send.accept(new Message.Round(input.passes(), Printer.print(module)));
            for (Piece piece : Batch.compile(underTest.opt(input.passes(), input.toolArguments()), module)) {
                BiConsumer<String, Integer> step = step(input, piece, novel);
                piece.functions()
                        .forEach(function -> steps.putIfAbsent(function, index -> step.accept(function, index)));
            }
        }
        indices.forEach((function, index) -> requireNonNull(steps.get(function)).accept(index));
        return novel;
    }

    private BiConsumer<String, Integer> step(
            Input input, Piece piece, IdentityHashMap<Piece.Compiled, List<String>> novel) {
        switch (piece) {
            case Piece.Compiled compiled -> {
                Predicate<String> changed = new Changes(compiled.source(), compiled.target())::affect;
                Compiler baseline = underTest.baseline(input.passes(), input.toolArguments());
                Predicate<String> wanted =
                        baseline == null ? changed : changed.and(Baseline.differences(baseline, compiled));
                return (function, index) -> {
                    IrFunction before = requireNonNull(compiled.source().function(function));
                    Count verdict = null;
                    if (compiled.target().function(function) instanceof IrFunction after
                            && after.isDefinition()
                            && wanted.test(function)) {
                        boolean fresh = novelty.learn(before, after);
                        send.accept(new Message.Checking(index, function));
                        verdict = judge.check(input, compiled, before, after, fresh);
                        // The children of a function that is miscompiled would only show the same bug.
                        if (fresh && verdict != Count.REFUTED && verdict != Count.UNSUPPORTED) {
                            novel.computeIfAbsent(compiled, _ -> new ArrayList<>())
                                    .add(function);
                        }
                    }
                    send.accept(new Message.Tested(index, verdict, before.instructionCount()));
                };
            }
            case Piece.Failed failed -> {
                suspect(input, failed);
                return (_, index) -> send.accept(new Message.Tested(index, Count.FAILED, 0));
            }
            case Piece.Refused refused -> {
                if (!input.foreign()) {
                    String kind = "refused: "
                            + refused.message().lines().findFirst().orElse("").replaceAll("\\d+", "");
                    send.accept(new Message.Trouble(kind, refused.message(), Printer.print(piece.source())));
                }
                return (_, _) -> {};
            }
        }
    }

    /** Mutants of those functions, or sometimes of what the compiler made of them. Null if there are none. */
    private @Nullable Input breed(Dice dice, Input input, IdentityHashMap<Piece.Compiled, List<String>> novel) {
        Piece.Compiled piece = novel.keySet().stream()
                .max(Comparator.comparingInt(one -> one.functions().size()))
                .orElse(null);
        if (piece == null) {
            return null;
        }
        IrModule module = dice.percent(30) ? piece.target() : piece.source();
        List<IrFunction> parents = Lists.filter(
                Lists.map(requireNonNull(novel.get(piece)), name -> requireNonNull(module.function(name))),
                Mutator::accepts);
        return parents.isEmpty() ? null : input.with(batches.mutants(dice, module, parents));
    }

    @Override
    public void close() {
        judge.close();
    }
}
