package assay.fuzzer.reduce;

import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.ParseException;
import assay.ir.text.Parser;
import assay.optimizer.Compilation;
import assay.optimizer.batch.Alignment;
import assay.optimizer.batch.Callers;
import assay.semantics.check.Checker;
import assay.semantics.check.Counterexample;
import assay.semantics.check.Outcome;
import assay.semantics.check.Verdict;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code opt} or {@code llc}, with the checker to judge what it gives. */
record CompilerSubject(Trial trial) implements Subject<IrModule> {
    @Override
    public Compilation run(String text, Duration limit) {
        return trial.compiler().withTime(limit).compile(text);
    }

    @Override
    public @Nullable Fault judge(IrModule module, String output, Predicate<String> functions) {
        if (!(trial.step() instanceof Step.Passes)) {
            return null;
        }
        IrModule target;
        try {
            target = Parser.parse(output, "the output of opt");
        } catch (ParseException beyondTheChecker) {
            return null;
        }
        IrModule source = Alignment.source(module, target);
        Callers callers = new Callers(source);
        try (Checker checker = new Checker(trial.check())) {
            for (IrFunction before : source.definitions()) {
                // A pass may fit a hidden function to its callers, so it is checked through them.
                if (!callers.isHidden(before.name())
                        && functions.test(before.name())
                        && !Thread.currentThread().isInterrupted()
                        && target.function(before.name()) instanceof IrFunction after
                        && after.isDefinition()) {
                    Outcome outcome = checker.check(source, before, target, after);
                    if (outcome.verdict() == Verdict.REFUTED) {
                        return miscompile(before.name(), outcome);
                    }
                }
            }
        }
        return null;
    }

    private static Fault miscompile(String function, Outcome outcome) {
        Set<String> reliesOn = new HashSet<>();
        if (outcome.counterexample() != null) {
            for (Counterexample.Step step : outcome.counterexample().sourceTrace()) {
                Stream.of("undef", "poison").filter(step.value()::contains).forEach(reliesOn::add);
            }
        }
        String signature = outcome.reason().replaceAll("[%@][\\w.$\"]+|\\d+", "_");
        return new Fault(Fault.Kind.MISCOMPILE, signature, outcome.reason(), function, null, reliesOn);
    }
}
