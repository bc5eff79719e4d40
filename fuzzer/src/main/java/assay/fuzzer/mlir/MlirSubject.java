package assay.fuzzer.mlir;

import static java.util.Objects.requireNonNullElse;

import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Subject;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Status;
import assay.ir.edit.Lists;
import assay.ir.llvm.IrFunction;
import assay.ir.mlir.MlirModule;
import assay.ir.mlir.MlirParser;
import assay.optimizer.Compilation;
import assay.optimizer.mlir.MlirOpt;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import assay.semantics.mlir.Lowered;
import assay.semantics.model.Rules;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code mlir-opt}, with the checker to judge what it gives. Public functions are compared, private ones through them. */
public record MlirSubject(MlirOpt opt, CheckOptions options) implements Subject<MlirModule> {
    /** MLIR has poison, but no undef. */
    public static CheckOptions withoutUndef(CheckOptions given) {
        return new CheckOptions(given.timeout(), false, given.poisonInputs(), given.explain(), Rules.LATEST);
    }

    /** The check of one function, by whatever the caller has for that. */
    public static Answer compare(
            Lowered source,
            Lowered target,
            String before,
            String after,
            BiFunction<IrFunction, IrFunction, Answer> check) {
        String reason =
                source.unsupported().getOrDefault(before, target.unsupported().get(after));
        if (reason == null
                && source.module().function(before) instanceof IrFunction one
                && target.module().function(after) instanceof IrFunction other
                && other.isDefinition()) {
            return check.apply(one, other);
        }
        return Answer.of(Status.UNSUPPORTED, requireNonNullElse(reason, "the target has no such function"));
    }

    @Override
    public Compilation run(String text, Duration limit) {
        return opt.withLimit(limit).compile(text);
    }

    @Override
    public @Nullable Fault judge(MlirModule module, String output, Predicate<String> functions) {
        Lowered source = Lowered.of(module);
        Lowered target = Lowered.of(MlirParser.parse(output, "the output of mlir-opt"));
        try (Checker checker = new Checker(withoutUndef(options))) {
            for (String name : Lists.filter(source.functions(), functions)) {
                Answer answer = compare(
                        source,
                        target,
                        name,
                        name,
                        (before, after) -> Answer.of(checker.check(source.module(), before, target.module(), after)));
                if (answer.status() == Status.REFUTED) {
                    return Fault.miscompile(name, answer);
                }
            }
        }
        return null;
    }
}
