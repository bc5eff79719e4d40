package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;

import assay.corpus.Count;
import assay.corpus.Settings;
import assay.corpus.Suspect;
import assay.fuzzer.backend.Aversions;
import assay.fuzzer.backend.Backend;
import assay.fuzzer.backend.Proofs;
import assay.fuzzer.backend.Seasoning;
import assay.fuzzer.backend.Variants;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.generate.Generator;
import assay.fuzzer.generate.Topic;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Status;
import assay.ir.edit.Extractor;
import assay.ir.edit.Lists;
import assay.ir.llvm.DataLayout;
import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import assay.optimizer.batch.Batch;
import assay.optimizer.batch.Callers;
import assay.optimizer.batch.Piece;
import assay.optimizer.execute.Processor;
import assay.optimizer.execute.Workshop;
import assay.optimizer.toolchain.Feature;
import assay.optimizer.toolchain.ToolchainException;
import assay.semantics.check.Checker;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tests one batch on {@code llc}: compiles it, runs the code, and proves some of it. */
final class BackendTester implements AutoCloseable {
    /** A campaign with no target and no pipeline gives the backend one batch in this many. */
    private static final int SHARE = 16;

    /** A batch starts five programs, so it is larger than one for {@code opt}. */
    private static final int FUNCTIONS = 500;

    private static final int RUNS = 6;
    private static final int OPTIMISED_PERCENT = 25;

    /** Of the functions that can only show a crash, so many are kept where others can be run. */
    private static final int UNRUNNABLE_PERCENT = 30;
    /** Unless told otherwise, the solver gets one function in this many: a proof costs as much as running that many. */
    private static final int PROVED_SHARE = 50;

    private final UnderTest underTest;
    private final Batches batches;
    private final Set<Feature> features;
    private final Consumer<Message> send;
    private final Checker checker;
    private final Map<String, Aversions> aversions = new HashMap<>();
    private @Nullable List<String> triples;

    BackendTester(UnderTest underTest, Batches batches, Set<Feature> accepted, Consumer<Message> send) {
        this.underTest = underTest;
        this.batches = batches;
        this.send = send;
        checker = new Checker(Proofs.options(underTest.testing(false, 1)));
        features = new HashSet<>(accepted);
        // These must agree with a data layout, which here is the target's.
        features.removeAll(List.of(Feature.GPU_SPACES, Feature.PTRMASK, Feature.PTRTOADDR));
    }

    boolean takes(long batch) {
        Settings settings = underTest.settings();
        // Options for opt would mean nothing to llc.
        boolean mixed = settings.passes() == null
                && settings.corpus() == null
                && settings.toolArguments().isEmpty();
        return settings.target() != null
                || (mixed
                        && batches.dice(~batch).below(SHARE) == 0
                        && !triples().isEmpty());
    }

    void test(Message.Test order) {
        Dice dice = batches.dice(order.batch());
        String triple = dice.pick(triples());
        List<String> arguments =
                Variants.draw(dice, triple, underTest.settings().toolArguments());
        Backend backend = underTest.backend(triple, arguments);
        IrModule module = input(dice, backend);
        Aversions learned = aversions.computeIfAbsent(triple, _ -> new Aversions());
        List<String> entries = new Callers(module).entries();
        boolean runs = backend.obstacle() == null;
        IrModule opaque = Parser.withOpaquePointers(module);
        List<String> wanted = Lists.filter(
                entries.subList(Math.min(order.from(), entries.size()), entries.size()),
                name -> learned.allows(requireNonNull(module.function(name)), dice)
                        && (!runs || dice.percent(UNRUNNABLE_PERCENT) || Backend.mayRun(opaque, name)));
        IrModule chosen = Extractor.extract(module, wanted);
        send.accept(
                new Message.Round("llc -mtriple=" + triple + " " + String.join(" ", arguments), Printer.print(chosen)));
        Map<String, Supplier<Count>> verdicts = new HashMap<>();
        for (Backend.Output output : backend.compile(chosen)) {
            Piece piece = output.piece();
            piece.functions()
                    .forEach(name ->
                            learned.learn(requireNonNull(module.function(name)), piece instanceof Piece.Compiled));
            Function<String, Count> judge = judge(backend, output, arguments, dice);
            piece.functions().forEach(name -> verdicts.putIfAbsent(name, () -> judge.apply(name)));
        }
        for (int index = 0; index < entries.size(); index++) {
            String name = entries.get(index);
            if (verdicts.get(name) instanceof Supplier<Count> verdict) {
                send.accept(new Message.Checking(index, name));
                send.accept(new Message.Tested(
                        index,
                        verdict.get(),
                        requireNonNull(module.function(name)).instructionCount()));
            }
        }
    }

    private Function<String, Count> judge(Backend backend, Backend.Output output, List<String> arguments, Dice dice) {
        Piece piece = output.piece();
        if (piece instanceof Piece.Failed failed && output.declined() == null) {
            suspect(failed.failure().signature(), backend, arguments, piece.source());
            return _ -> Count.FAILED;
        }
        if (!(piece instanceof Piece.Compiled)) {
            return _ -> Count.UNSUPPORTED;
        }
        Map<String, Answer> executed;
        try {
            executed = backend.execute(
                    piece.source(), output.assembly(), piece.functions(), RUNS, underTest.testing(false, 1));
        } catch (Workshop.BadAssembly e) {
            return _ -> Count.UNSUPPORTED;
        }
        Proofs proofs = backend.proofs(piece.source(), output.assembly());
        SolverUse solver = SolverUse.valueOf(underTest.settings().solver().toUpperCase(Locale.ROOT));
        return name -> {
            Answer answer = requireNonNull(executed.get(name));
            if (solver == SolverUse.ALL || (solver == SolverUse.NEW && dice.below(PROVED_SHARE) == 0)) {
                Answer proof = proofs.check(name, answer, checker);
                answer = proof.status() == Status.UNSUPPORTED ? answer : proof;
            }
            if (answer.status() == Status.REFUTED) {
                suspect(
                        backend.triple() + ": " + answer.reason(),
                        backend,
                        arguments,
                        Extractor.extract(piece.source(), name));
            }
            return Count.valueOf(answer.status().name());
        };
    }

    private void suspect(String lane, Backend backend, List<String> arguments, IrModule module) {
        send.accept(new Message.Suspected(
                new Suspect(lane, null, backend.triple(), arguments, Printer.print(module), false)));
    }

    private IrModule input(Dice dice, Backend backend) {
        Set<Topic> topics = Topic.named(underTest.settings().topics());
        if (DataLayout.of(backend.adopt(IrModule.of(null, null, List.of()))).allocaSpace() != 0) {
            // The generator's allocas are in address space 0.
            topics = EnumSet.of(Topic.INTEGER, Topic.FLOAT);
        }
        IrModule raw = backend.adopt(
                underTest.settings().corpus() == null
                        ? new Generator(features, topics)
                                .module(dice.bits(Long.SIZE).longValue(), FUNCTIONS)
                        : batches.fresh(dice, _ -> Set.of()).module());
        if (dice.percent(OPTIMISED_PERCENT)
                && Batch.compile(underTest.opt("O2", List.of()), raw).getFirst() instanceof Piece.Compiled optimised) {
            return optimised.target();
        }
        return Seasoning.of(raw, dice, features.contains(Feature.FREEZE));
    }

    /** The targets asked for, or else those that can be run and that this LLVM has. */
    private List<String> triples() {
        if (triples == null) {
            triples = underTest.settings().target() instanceof String given
                    ? List.of(given.split(","))
                    : Stream.of(Processor.values())
                            .map(Processor::triple)
                            .filter(this::exists)
                            .toList();
        }
        return triples;
    }

    private boolean exists(String triple) {
        try {
            return underTest
                            .backend(triple, List.of())
                            .adopt(IrModule.of(null, null, List.of()))
                            .dataLayout()
                    != null;
        } catch (ToolchainException absent) {
            return false;
        }
    }

    @Override
    public void close() {
        checker.close();
    }
}
