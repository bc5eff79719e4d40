package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;

import assay.corpus.Finding;
import assay.corpus.Settings;
import assay.corpus.Suspect;
import assay.fuzzer.Commands;
import assay.fuzzer.mlir.MlirTriage;
import assay.fuzzer.reduce.Blame;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Observer;
import assay.fuzzer.reduce.Probe;
import assay.fuzzer.reduce.Shrinking;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Classifier;
import assay.ir.edit.Lists;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.ir.mlir.MlirPrinter;
import assay.ir.mlir.Op;
import assay.optimizer.Compilation;
import assay.optimizer.blame.Pipeline;
import assay.optimizer.mlir.MlirOpt;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns a suspect in MLIR into a finding, or shows cheaply that it is a repeat of one. */
record MlirExaminer(UnderTest underTest, MlirOpt opt) {
    /** What is left around a bug so that its result shows. */
    private static final String ORDINARY =
            "(func\\.call|scf\\.if|arith\\.(addi|subi|cmpi|select|trunci|ext[su]i|(min|max)[su]i))$";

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
                            && operations(blamed.program()).containsAll(earlier.shape())) {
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
        List<String> shape = shape(found.program());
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

    private static List<String> operations(MlirModule module) {
        return module.all().stream()
                .map(Op::name)
                .filter(name -> !name.matches(".*\\.(func|return|yield|condition|constant|br)"))
                .map(name -> name.startsWith("cf.") ? "cf" : name)
                .distinct()
                .sorted()
                .toList();
    }

    /** What two cases of one bug have in common. One that needs control flow shows through any arithmetic. */
    private static List<String> shape(MlirModule module) {
        List<String> names = operations(module);
        for (String telling : List.of("cf", "scf\\.(for|while)", "(?!" + ORDINARY + ").*")) {
            List<String> kept = Lists.filter(names, name -> name.matches(telling));
            if (!kept.isEmpty()) {
                return kept;
            }
        }
        return names;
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
}
