package assay.cli.verify;

import assay.cli.CommonOptions;
import assay.cli.Inputs;
import assay.cli.MlirInputs;
import assay.cli.SemanticsOptions;
import assay.cli.Subcommand;
import assay.cli.UsageException;
import assay.fuzzer.backend.Backend;
import assay.fuzzer.backend.MachineChecks;
import assay.fuzzer.mlir.MlirSubject;
import assay.fuzzer.validate.Selection;
import assay.fuzzer.validate.Validator;
import assay.fuzzer.validate.Work;
import assay.ir.edit.Lists;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import assay.semantics.check.CheckOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code assay verify}. */
@Command(
        name = "verify",
        description = "Proves that each target function refines its source, or shows an input on which it does not.",
        footer = {
            "%nExamples:",
            "  assay verify fold.ll                     @src against @tgt",
            "  assay verify before.ll after.ll          functions matched by name",
            "  assay verify pairs/                      each X.srctgt.ll, X.src.ll, X.tgt.ll",
            "  assay verify --passes instcombine in.ll  run opt, then check",
            "  assay verify --target aarch64 in.ll      run llc, then check the machine code",
            "  assay verify --each in.ll                after every pass of O2",
            "  assay verify --lit llvm/test/Transforms/GVN --llvm build --baseline 22",
            "  assay verify fold.ll --widths 1-16,32,64",
            "  assay verify fold.ll --infer-flags",
            "%nExit status: 0 all proved, 1 something wrong, 2 bad input, 3 undecided."
        })
public final class VerifyCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "IR, bitcode or MLIR, a folder, or - for standard input.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private Mode mode = new Mode();

    @Option(
            names = {"--func", "-func"},
            paramLabel = "NAME",
            description = "Check only this function. Repeatable.")
    private List<String> functions = new ArrayList<>();

    @Option(
            names = {"--src-fn", "-src-fn"},
            paramLabel = "NAME",
            description = "The source function. Default: src.")
    private @Nullable String sourceName;

    @Option(
            names = {"--tgt-fn", "-tgt-fn"},
            paramLabel = "NAME",
            description = "The target function. Default: tgt.")
    private @Nullable String targetName;

    @Option(
            names = {"--bidirectional", "-bidirectional"},
            description = "Check that the source refines the target too.")
    private boolean bothWays;

    @Option(
            names = {"--quiet", "-quiet"},
            description = "Print verdicts without counterexamples.")
    private boolean quiet;

    @Option(
            names = {"--smt-to", "-smt-to"},
            paramLabel = "MS",
            description = "--timeout, in milliseconds.")
    private int millis = 2000;

    @SuppressWarnings("UnusedVariable")
    @Option(
            names = {"--src-unroll", "-src-unroll", "--tgt-unroll", "-tgt-unroll"},
            paramLabel = "N",
            description = "Accepted for alive-tv's sake: loops are always unrolled as far as time allows.")
    private List<Integer> unroll = new ArrayList<>();

    @Mixin
    private SemanticsOptions semantics = new SemanticsOptions();

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (millis < 1) {
            throw new UsageException("--smt-to must be at least 1");
        }
        boolean folder = files.stream().anyMatch(Files::isDirectory);
        Set<String> wanted = Set.copyOf(Lists.map(functions, name -> name.replaceFirst("^@", "")));
        Selection selection = new Selection(wanted, sourceName, targetName, bothWays, !folder);
        mode.requireConsistent();
        Plan plan = new Plan(common, selection, mode, mode.target == null ? null : machine(mode.target, selection));
        boolean mlir = files.stream()
                .anyMatch(file -> (mode.target == null || !Inputs.isStandardInput(file)) && MlirInputs.isMlir(file));
        List<Work> steps = mlir ? MlirPlan.steps(files, common, selection, mode) : plan.steps(files);
        CheckOptions given = semantics.check(common.timeoutOr(Duration.ofMillis(millis)), plan.release());
        CheckOptions options = mlir ? MlirSubject.withoutUndef(given) : given;
        Report report = common.json()
                ? new JsonReport(out(), err())
                : new TextReport(out(), err(), folder || steps.size() > 1 || mode.each || mode.lit, quiet);
        Validator.run(steps, options, common.jobs(), report);
        return report.finish(wanted, mode);
    }

    private MachineChecks machine(String triple, Selection selection) throws IOException {
        Function<Toolchain, Backend> backend =
                toolchain -> new Backend(toolchain, triple, common.toolArguments(), mode.hangLimit);
        Backend tested = backend.apply(common.toolchain());
        tested.requireUsable();
        if (tested.obstacle() instanceof String obstacle) {
            err().println("The code will not be run: " + obstacle);
        }
        return new MachineChecks(
                tested,
                mode.baseline == null ? null : backend.apply(Toolchains.find(mode.baseline)),
                selection,
                semantics.check(common.timeoutOr(Duration.ofMillis(millis)), common.toolchain()));
    }
}
