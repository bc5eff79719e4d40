package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;

import assay.corpus.Settings;
import assay.corpus.Suspect;
import assay.fuzzer.backend.Backend;
import assay.fuzzer.reduce.Step;
import assay.fuzzer.reduce.Trial;
import assay.optimizer.Compiler;
import assay.optimizer.mlir.MlirOpt;
import assay.optimizer.toolchain.Toolchain;
import assay.optimizer.toolchain.Toolchains;
import assay.semantics.check.CheckOptions;
import assay.semantics.model.AddressSpaces;
import assay.semantics.model.Rules;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The compiler that a campaign tests, and the rules that it is held to. */
public final class UnderTest {
    private static final Duration SHORTEST_LIMIT = Duration.ofSeconds(1);
    /** A batch takes about five times as long as the tool takes to start, in fast and slow builds alike. */
    private static final int LIMIT_IN_STARTS = 50;

    private static final int CONFIRMING_FACTOR = 3;
    /** Most of triage's checks are of code that is right, and a refutation seldom takes longer than the first did. */
    private static final int TRIAGE_FACTOR = 3;

    private final Settings settings;
    private final Toolchain toolchain;
    private final @Nullable Toolchain baseline;
    private final Duration batchLimit;

    UnderTest(Settings settings) {
        this.settings = settings;
        toolchain = Toolchains.find(settings.llvm().spec());
        baseline = settings.baseline() == null
                ? null
                : Toolchains.find(settings.baseline().spec());
        batchLimit = hangLimit(toolchain).dividedBy(CONFIRMING_FACTOR);
    }

    /** How long this LLVM may work on one small function before that counts as a hang. */
    public static Duration hangLimit(Toolchain toolchain) {
        Duration start = Compiler.verifier(toolchain).run("").elapsed();
        return Collections.max(List.of(SHORTEST_LIMIT, start.multipliedBy(LIMIT_IN_STARTS)))
                .multipliedBy(CONFIRMING_FACTOR);
    }

    /** The checker's options as a campaign or a finding records them. */
    public static CheckOptions options(
            Settings.Checking checking, Toolchain toolchain, Duration timeout, boolean explain) {
        Rules rules = Rules.forRelease(toolchain.major());
        if (!checking.addressSpaces().isEmpty()) {
            rules = rules.withSpaces(AddressSpaces.parse(checking.addressSpaces()));
        }
        return new CheckOptions(timeout, checking.undefInputs(), checking.poisonInputs(), explain, rules);
    }

    Settings settings() {
        return settings;
    }

    Toolchain toolchain() {
        return toolchain;
    }

    MlirOpt mlirOpt() {
        return new MlirOpt(toolchain.spec(), "", settings.toolArguments(), batchLimit.multipliedBy(CONFIRMING_FACTOR));
    }

    Backend backend(String triple, List<String> arguments) {
        // llc takes several times as long as opt over a batch.
        return new Backend(toolchain, triple, arguments, batchLimit.multipliedBy(CONFIRMING_FACTOR));
    }

    Compiler opt(String passes, List<String> arguments) {
        return Compiler.opt(toolchain, passes, arguments).withTime(batchLimit);
    }

    @Nullable
    Compiler baseline(String passes, List<String> arguments) {
        return baseline == null
                ? null
                : Compiler.opt(baseline, passes, arguments).withTime(batchLimit);
    }

    /** For a first look at a function, within a part of the time limit. */
    CheckOptions testing(boolean undef, int divisor) {
        return options(
                checking(undef),
                toolchain,
                Duration.ofMillis(settings.checking().timeoutMillis()).dividedBy(divisor),
                false);
    }

    /** Without undef arguments unless the fault needs them, or reduction would slide into that best known of bugs. */
    Trial trial(Suspect suspect) {
        Duration timeout =
                Duration.ofMillis(settings.checking().timeoutMillis()).multipliedBy(TRIAGE_FACTOR);
        CheckOptions check = options(checking(suspect.needsUndef()), toolchain, timeout, true);
        Step step = suspect.target() != null
                ? new Step.Target(suspect.target())
                : new Step.Passes(requireNonNull(suspect.passes()));
        return new Trial(
                toolchain, step, suspect.toolArguments(), check, baseline, batchLimit.multipliedBy(CONFIRMING_FACTOR));
    }

    Settings.Checking checking(boolean undef) {
        Settings.Checking given = settings.checking();
        return new Settings.Checking(
                given.timeoutMillis(), given.undefInputs() && undef, given.poisonInputs(), given.addressSpaces());
    }
}
