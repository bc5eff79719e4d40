package assay.fuzzer.campaign;

import assay.corpus.Finding;
import assay.fuzzer.backend.Backend;
import assay.fuzzer.backend.MachineChecks;
import assay.fuzzer.mlir.MlirChecks;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Classifier;
import assay.fuzzer.validate.InputException;
import assay.fuzzer.validate.Origin;
import assay.fuzzer.validate.Result;
import assay.fuzzer.validate.Selection;
import assay.fuzzer.validate.Status;
import assay.fuzzer.validate.Translations;
import assay.fuzzer.validate.Validator;
import assay.fuzzer.validate.Work;
import assay.fuzzer.worker.UnderTest;
import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.optimizer.Compilation;
import assay.optimizer.Compiler;
import assay.optimizer.mlir.MlirOpt;
import assay.optimizer.toolchain.Toolchain;
import assay.semantics.check.CheckOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Tries a stored finding again, on any LLVM. */
public final class Replay {
    private Replay() {}

    /** The worst answer for any of its functions, or unsupported if this LLVM cannot run it. Needs a deep stack. */
    public static Answer of(Path folder, Finding finding, Toolchain toolchain, Duration timeout)
            throws IOException, InterruptedException {
        CheckOptions options = UnderTest.options(finding.origin().checking(), toolchain, timeout, false);
        Work work = desk -> desk.add(steps(folder.resolve(finding.reducedFile()), finding, toolchain, options));
        List<Answer> answers = new ArrayList<>();
        Validator.run(List.of(work), options, 1, new Validator.Listener() {
            @Override
            public void result(Result result) {
                answers.add(result.answer());
            }

            @Override
            public void problem(Exception problem) {
                answers.add(Answer.of(
                        Status.UNSUPPORTED,
                        String.valueOf(problem.getMessage()).lines().findFirst().orElse("")));
            }
        });
        return answers.stream().max(Comparator.comparing(Answer::status)).orElse(Answer.of(Status.PROVED, ""));
    }

    private static List<Work> steps(Path file, Finding finding, Toolchain toolchain, CheckOptions options)
            throws IOException {
        Origin origin = Origin.of(String.valueOf(file.getParent()));
        List<String> arguments = finding.origin().toolArguments();
        Duration limit = UnderTest.hangLimit(toolchain);
        if (finding.isMlir()) {
            MlirOpt opt = new MlirOpt(toolchain.spec(), String.valueOf(finding.passes()), arguments, limit);
            return new MlirChecks(origin, Selection.ALL)
                    .compiled(opt, MlirChecks.read(opt, Files.readString(file), file.toString()));
        }
        IrModule module = Parser.read(file);
        return finding.target() instanceof String triple
                ? new MachineChecks(new Backend(toolchain, triple, arguments, limit), null, Selection.ALL, options)
                        .compiled(origin, module)
                : new Translations(toolchain, null, arguments, limit, Selection.ALL, new Classifier(List.of()))
                        .steps(origin, module, passes(finding, toolchain), List.of());
    }

    /** The options of passes, and some passes, come and go between releases, so plainer spellings are tried in turn. */
    private static String passes(Finding finding, Toolchain toolchain) {
        List<String> arguments = finding.origin().toolArguments();
        return Stream.of(finding.passes(), finding.pass(), finding.origin().passes())
                .filter(Objects::nonNull)
                .filter(passes ->
                        !(Compiler.opt(toolchain, passes, arguments).compile("") instanceof Compilation.Rejected))
                .findFirst()
                .orElseThrow(() -> new InputException(toolchain.describe() + " has no pass " + finding.pass()));
    }
}
