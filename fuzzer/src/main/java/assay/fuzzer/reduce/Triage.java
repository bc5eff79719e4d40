package assay.fuzzer.reduce;

import assay.ir.llvm.IrModule;
import assay.ir.text.ParseException;
import assay.ir.text.Parser;
import assay.optimizer.blame.Pipeline;
import assay.reducer.Candidate;
import assay.reducer.Effort;
import assay.reducer.Language;
import assay.reducer.llvm.LlvmLanguage;
import assay.semantics.check.CheckOptions;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** From a module that goes wrong to the pass at fault and a small case. */
public final class Triage {
    private static final int MARGIN = 3;
    private static final Duration LEAST_TIMEOUT = Duration.ofMillis(100);
    private static final Duration BLAME_BUDGET = Duration.ofMinutes(5);

    /** No pass is merely slow on a module this small, so a short wait is enough to blame one for a hang. */
    private static final int SURELY_QUICK = 100;

    /** Passes that are little more than code which the others call: the reader, the simplifier and the ranges. */
    private static final List<String> SHARED = List.of("verify", "instsimplify", "sccp");

    private static final String COMMONEST = "x86_64";

    private Triage() {}

    public static Probe<IrModule> probe(Trial trial, Observer observer) {
        Subject<IrModule> baseline = trial.ofBaseline() instanceof Trial other ? new CompilerSubject(other) : null;
        return new Probe<>(new CompilerSubject(trial), baseline, new LlvmLanguage(null), trial.hangLimit(), observer);
    }

    /** Runs the module alone. Null if nothing goes wrong, or if the baseline does not get it right either. */
    public static @Nullable Case confirm(Trial trial, IrModule module) {
        Probe<IrModule> probe = probe(trial, Observer.NONE);
        Fault fault = probe.look(probe.candidate(module)).fault();
        return fault == null ? null : new Case(trial, module, fault);
    }

    /** The case with as few passes as show the fault, mostly one, and the module as they receive it. */
    public static Case blame(Case failing) {
        return blame(failing, Shrinking.effort(1, BLAME_BUDGET), Observer.NONE);
    }

    /** The same fault under the plainest pass or on the commonest target that has it too, or else the case as it is. */
    public static Case underlying(Case blamed) {
        Trial trial = blamed.trial().withoutBaseline();
        List<Trial> plainer = switch (trial.step()) {
            case Step.Passes _ ->
                SHARED.stream()
                        .takeWhile(pass -> !pass.equals(blamed.pass()))
                        .map(trial::withPasses)
                        .toList();
            case Step.Target(String triple) ->
                blamed.fault().failure() == null && !triple.equals(COMMONEST)
                        ? List.of(trial.withTarget(COMMONEST))
                        : List.of();
        };
        return plainer.stream()
                .map(other -> confirm(other, blamed.module()))
                .filter(other -> other != null && other.fault().isLike(blamed.fault()))
                .findFirst()
                .orElse(blamed);
    }

    /** The smallest case found in the time, blamed as well. */
    public static Case reduce(Case failing, int jobs, Duration budget) {
        return reduce(failing, Shrinking.effort(jobs, budget), Observer.NONE);
    }

    public static Case reduce(Case failing, Effort effort, Observer observer) {
        Case best = failing;
        if (best.module().definitions().size() > 1) {
            // Each step of blaming compiles the module, so most of its functions go first.
            best = shrink(best, new LlvmLanguage(best.fault().function(), true), effort, observer);
        }
        best = withPlainInputs(blame(best, effort, observer), observer);
        while (true) {
            best = shrink(best, new LlvmLanguage(best.fault().function()), effort, observer);
            Case again = blame(best, effort, observer);
            if (again.trial().step().equals(best.trial().step()) || effort.isSpent()) {
                return new Case(again.trial().withCheck(failing.trial().check()), again.module(), again.fault());
            }
            best = again;
        }
    }

    private static Case shrink(Case failing, Language<IrModule> language, Effort effort, Observer observer) {
        Probe<IrModule> probe = probe(failing.trial(), observer);
        Shrinking.Result<IrModule> result =
                Shrinking.bundled(language, probe, failing.fault(), effort).from(failing.module());
        return new Case(failing.trial(), result.program(), result.fault());
    }

    /** A bug that shows without undef or poison arguments must not be reduced to one that needs them. */
    private static Case withPlainInputs(Case failing, Observer observer) {
        CheckOptions given = failing.trial().check();
        if (failing.fault().kind() != Fault.Kind.MISCOMPILE) {
            return failing;
        }
        for (int allowed = 0; allowed <= 2; allowed++) {
            Trial trial = failing.trial()
                    .withCheck(new CheckOptions(
                            given.timeout(),
                            given.undefInputs() && allowed > 1,
                            given.poisonInputs() && allowed > 0,
                            true,
                            given.rules()));
            Probe<IrModule> probe = probe(trial, observer);
            long start = System.nanoTime();
            if (probe.look(probe.candidate(failing.module())).fault() instanceof Fault fault) {
                // The checker would spend its whole limit on each candidate that is right but hard to prove.
                Duration ample = Duration.ofNanos(System.nanoTime() - start)
                        .multipliedBy(MARGIN)
                        .plus(LEAST_TIMEOUT);
                CheckOptions found = trial.check();
                Duration timeout = Collections.min(List.of(ample, given.timeout()));
                return new Case(
                        trial.withCheck(new CheckOptions(
                                timeout, found.undefInputs(), found.poisonInputs(), true, found.rules())),
                        failing.module(),
                        fault);
            }
        }
        return failing;
    }

    private static Case blame(Case failing, Effort effort, Observer observer) {
        Trial trial = failing.trial();
        if (!(trial.step() instanceof Step.Passes passes)) {
            return failing;
        }
        Pipeline pipeline = Pipeline.expand(trial.toolchain(), passes.pipeline(), trial.toolArguments());
        if (pipeline.size() <= 1) {
            return failing;
        }
        Probe<IrModule> whole = probe(trial.withoutBaseline(), observer);
        Probe<IrModule> shared = failing.fault().kind() == Fault.Kind.HANG ? whole.impatient() : whole;
        Blame<IrModule> blame = new Blame<>(
                text -> shared.of(new CompilerSubject(trial.withPasses(text))), Triage::read, failing.fault(), effort);
        Blame.Found<IrModule> found = blame.find(pipeline, failing.module());
        if (found == null || found.pipeline().equals(passes.pipeline())) {
            return failing;
        }
        Trial narrow = trial.withPasses(found.pipeline());
        Probe<IrModule> probe = probe(narrow, observer);
        Candidate<IrModule> candidate = probe.candidate(found.program());
        boolean unsure = trial.baseline() != null
                || (found.fault().kind() == Fault.Kind.HANG && found.program().instructionCount() > SURELY_QUICK);
        if (unsure && probe.find(candidate, found.fault()) == null) {
            return failing;
        }
        observer.changedPasses(found.pipeline());
        probe.report(candidate);
        return new Case(narrow, found.program(), found.fault());
    }

    private static @Nullable IrModule read(String text) {
        try {
            return Parser.parse(text, "the output of opt");
        } catch (ParseException unreadable) {
            return null;
        }
    }
}
