package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;

import assay.corpus.Count;
import assay.corpus.Finding;
import assay.corpus.Settings;
import assay.corpus.Suspect;
import assay.fuzzer.Commands;
import assay.fuzzer.generate.Dice;
import assay.fuzzer.mlir.MlirGenerator;
import assay.fuzzer.mlir.MlirPipelines;
import assay.fuzzer.mlir.MlirSubject;
import assay.fuzzer.mlir.MlirTriage;
import assay.fuzzer.reduce.Blame;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Observer;
import assay.fuzzer.reduce.Probe;
import assay.fuzzer.reduce.Shrinking;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Classifier;
import assay.fuzzer.validate.Status;
import assay.ir.edit.Lists;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.MlirPrinter;
import assay.ir.mlir.Op;
import assay.optimizer.Compilation;
import assay.optimizer.Failure;
import assay.optimizer.blame.Pipeline;
import assay.optimizer.mlir.MlirOpt;
import assay.semantics.check.Checker;
import assay.semantics.mlir.Lowered;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tests batches of MLIR modules, and turns their suspects into findings. */
final class MlirTester implements AutoCloseable {
    private static final int MODULES = 200;
    private static final Duration LIMIT = Duration.ofSeconds(10);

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
        opt = new MlirOpt(
                underTest.settings().llvm().spec(), "", underTest.settings().toolArguments(), LIMIT);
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
        boolean solves = solver.equals("all") || (solver.equals("new") && dice.percent(3));
        Answer worst = Answer.of(Status.PROVED, "");
        for (String name : source.functions()) {
            Answer answer = MlirSubject.compare(
                    source,
                    target,
                    name,
                    name,
                    (before, after) -> Answer.of(
                            solves
                                    ? checker.check(source.module(), before, target.module(), after)
                                    : checker.test(source.module(), before, target.module(), after)));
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

    Message examine(Message.Examine order) {
        Suspect suspect = order.suspect();
        Settings settings = underTest.settings();
        MlirTriage triage = new MlirTriage(
                opt,
                settings.baseline() == null ? null : settings.baseline().spec(),
                underTest.trial(suspect).check(),
                Shrinking.effort(1, Duration.ofMillis(order.millis())),
                Observer.NONE);
        String passes = requireNonNull(suspect.passes());
        MlirModule module = MlirParser.parse(suspect.module(), "suspect");
        Probe<MlirModule> probe = triage.probe(passes);
        Fault fault = probe.look(probe.candidate(module)).fault();
        if (fault == null) {
            return new Message.Dismissed();
        }
        Blame.Found<MlirModule> blamed = triage.blame(new Blame.Found<>(passes, module, fault));
        Finding rough = describe(suspect, blamed);
        for (Message.Lookalike earlier : order.findings()) {
            if (fault.failure() != null
                    ? earlier.cause().equals(rough.cause())
                    : earlier.kind().equals(rough.kind())
                            && earlier.pass().equals(rough.pass())
                            && !earlier.shape().isEmpty()
                            && rough.shape().containsAll(earlier.shape())) {
                return new Message.Repeat(earlier.cause());
            }
        }
        Blame.Found<MlirModule> reduced = triage.reduce(blamed);
        Finding finding = describe(suspect, reduced);
        return new Message.Found(finding, files(finding, suspect.module(), MlirPrinter.print(reduced.program())));
    }

    private Finding describe(Suspect suspect, Blame.Found<MlirModule> found) {
        Fault fault = found.fault();
        String kind = fault.kind().name().toLowerCase(Locale.ROOT);
        Pipeline pipeline = Pipeline.parse(found.pipeline());
        String pass = pipeline.name(pipeline.size() - 1);
        List<String> shape = found.program().all().stream()
                .map(Op::name)
                .filter(name -> !name.matches(".*\\.(func|return|yield|condition|constant|br)"))
                .distinct()
                .sorted()
                .toList();
        String reason = fault.description().lines().findFirst().orElse("");
        String cause = fault.failure() == null ? String.join(" ", shape) : fault.signature();
        String title = "[" + pass + "] "
                + (fault.failure() == null ? "Miscompile of " + String.join(", ", shape) : kind) + ": " + reason;
        Finding.Origin origin = new Finding.Origin(
                underTest.settings().llvm(),
                suspect.passes(),
                suspect.toolArguments(),
                underTest.checking(false),
                Settings.MLIR);
        return new Finding(
                kind,
                pass,
                found.pipeline(),
                null,
                null,
                title,
                kind + " in " + pass + ": " + cause,
                shape,
                fault.failure() == null ? fault.description() : Classifier.details(Answer.of(fault.failure())),
                found.program().all().size(),
                1,
                0,
                origin);
    }

    private Map<String, String> files(Finding finding, String original, String reduced) {
        Map<String, String> files = new LinkedHashMap<>(
                Map.of("original.mlir", opt.custom(original), finding.reducedFile(), opt.custom(reduced)));
        if (opt.withPasses(requireNonNull(finding.passes())).compile(reduced)
                instanceof Compilation.Compiled compiled) {
            files.put(finding.optimizedFile(), opt.custom(compiled.text()));
        }
        StringBuilder report = Dossier.heading(finding);
        Dossier.section(report, "Input (`" + finding.reducedFile() + "`)", "mlir", files.get(finding.reducedFile()));
        Dossier.section(report, "To reproduce", "sh", Commands.reproduce(finding));
        Dossier.section(report, "Output", "mlir", files.get(finding.optimizedFile()));
        Dossier.section(
                report,
                finding.kind().equals(Finding.MISCOMPILE)
                        ? "Counterexample, in the LLVM IR that Assay translates both sides to"
                        : "What mlir-opt printed",
                "",
                finding.details());
        files.put(Finding.REPORT, report.toString().stripTrailing() + "\n");
        return files;
    }

    @Override
    public void close() {
        checker.close();
    }
}
