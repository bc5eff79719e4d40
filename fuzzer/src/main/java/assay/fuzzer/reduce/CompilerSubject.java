package assay.fuzzer.reduce;

import static java.util.Objects.requireNonNull;

import assay.fuzzer.backend.Backend;
import assay.fuzzer.backend.MachineChecks;
import assay.fuzzer.validate.Answer;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.ParseException;
import assay.ir.text.Parser;
import assay.optimizer.Compilation;
import assay.optimizer.batch.Alignment;
import assay.optimizer.batch.Callers;
import assay.semantics.check.Checker;
import assay.semantics.check.Depth;
import assay.semantics.check.Outcome;
import assay.semantics.check.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code opt} or {@code llc}, with the checker to judge what it gives. */
record CompilerSubject(Trial trial) implements Subject<IrModule> {
    @Override
    public Compilation run(String text, Duration limit) {
        return trial.compiler().withTime(limit).compile(text);
    }

    @Override
    public @Nullable Fault judge(IrModule module, String output, Predicate<String> functions) {
        if (trial.step() instanceof Step.Target(String triple)) {
            return judgeAssembly(
                    new Backend(trial.toolchain(), triple, trial.toolArguments(), trial.hangLimit()),
                    module,
                    output,
                    functions);
        }
        IrModule target;
        try {
            target = Parser.parse(output, "the output of opt");
        } catch (ParseException beyondTheChecker) {
            return null;
        }
        IrModule source = Alignment.source(module, target);
        Callers callers = new Callers(source);
        // A pass may fit a hidden function to its callers, so it is checked through them.
        List<String> open = new ArrayList<>(Lists.filter(
                callers.entries(),
                name -> functions.test(name)
                        && target.function(name) instanceof IrFunction after
                        && after.isDefinition()));
        try (Checker checker = new Checker(trial.check())) {
            // Most wrong functions fail a concrete test, so no proof is begun until all have had theirs.
            for (Depth depth : open.size() > 1 ? List.of(Depth.TEST, Depth.PROOF) : List.of(Depth.PROOF)) {
                for (String name : List.copyOf(open)) {
                    if (Thread.currentThread().isInterrupted()) {
                        return null;
                    }
                    IrFunction before = requireNonNull(source.function(name));
                    IrFunction after = requireNonNull(target.function(name));
                    Outcome outcome = checker.check(source, before, target, after, depth);
                    if (outcome.verdict() == Verdict.REFUTED) {
                        return Fault.miscompile(name, Answer.of(outcome));
                    } else if (outcome.verdict() == Verdict.PROVED || outcome.verdict() == Verdict.UNSUPPORTED) {
                        open.remove(name);
                    }
                }
            }
        }
        return null;
    }

    private @Nullable Fault judgeAssembly(
            Backend backend, IrModule module, String assembly, Predicate<String> functions) {
        List<String> wanted = Lists.filter(new Callers(module).entries(), functions);
        Map.Entry<String, Answer> wrong =
                wanted.isEmpty() ? null : MachineChecks.firstWrong(backend, module, assembly, wanted, trial.check());
        return wrong == null ? null : Fault.miscompile(wrong.getKey(), wrong.getValue());
    }
}
