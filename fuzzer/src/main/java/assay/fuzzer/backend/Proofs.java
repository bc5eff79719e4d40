package assay.fuzzer.backend;

import static java.util.Objects.requireNonNull;

import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Status;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import assay.semantics.check.Counterexample;
import assay.semantics.machine.Assembly;
import assay.semantics.machine.Lifter;
import assay.semantics.model.Unsupported;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks functions against their assembly, once execution has had its try. */
public record Proofs(IrModule module, @Nullable Assembly assembly) {
    /** No register holds undef or poison, and a source allows on those whatever it allows on any value. */
    public static CheckOptions options(CheckOptions given) {
        return new CheckOptions(given.timeout(), false, false, given.explain(), given.rules());
    }

    /**
     * The final answer for a function.
     *
     * @param executed what {@link Backend#execute} said of it
     * @param checker made with {@link #options}
     */
    public Answer check(String name, Answer executed, Checker checker) {
        if (executed.status() == Status.REFUTED) {
            return executed;
        }
        if (assembly == null) {
            return executed.withReason(executed.reason() + "; only assembly for aarch64 and riscv64 can be proved");
        }
        IrFunction source = requireNonNull(module.function(name));
        IrModule target;
        try {
            target = Lifter.lift(assembly, module, source);
        } catch (Unsupported e) {
            return Answer.of(Status.UNSUPPORTED, e.getMessage() + "; " + executed.reason());
        }
        IrFunction lifted = requireNonNull(target.function(name));
        Answer answer = Answer.of(checker.check(module, source, target, lifted));
        if (answer.status() == Status.REFUTED && !(isExact(source) && isExact(lifted))) {
            return Answer.of(
                    Status.UNKNOWN,
                    "the model of memory in machine code finds a difference that it cannot vouch for; "
                            + executed.reason());
        }
        if (answer.counterexample() instanceof Counterexample c) {
            // The translation's own steps would mean nothing to a reader of the assembly.
            Counterexample plain = new Counterexample(
                    c.arguments(), c.memory(), c.source(), explain(c.target()), c.sourceTrace(), List.of(), false);
            return new Answer(
                    Status.REFUTED,
                    answer.reason().matches(".*(poison|undefined).*")
                            ? "the machine code breaks the calling convention or does not return"
                            : "the machine code gives a wrong result",
                    false,
                    plain,
                    "");
        }
        return answer.status() == Status.UNKNOWN
                ? answer.withReason(answer.reason() + "; " + executed.reason())
                : answer;
    }

    private static String explain(String outcome) {
        return outcome.contains("poison")
                ? "a result that is not extended as its attribute promises"
                : outcome.contains("undefined")
                        ? "changes a register that it must preserve, or runs off its end"
                        : outcome;
    }

    /**
     * Machine code has no provenance, and does away with calls and objects that IR can see. The model errs towards a
     * difference there, which is safe for proofs but not for refutations.
     */
    private static boolean isExact(IrFunction function) {
        return function.instructions().stream().map(Instruction::operation).allMatch(operation -> {
            boolean direct = Operands.site(operation) instanceof CallSite site
                    && Intrinsics.called(site) instanceof String name
                    && !name.matches("llvm\\.(is\\.constant|vscale).*");
            return !(operation.type().scalar() instanceof Type.Pointer)
                    && Operands.of(operation).stream()
                            .skip(direct ? 1 : 0)
                            .noneMatch(operand ->
                                    Operands.holds(operand, part -> part.type().scalar() instanceof Type.Pointer))
                    && !(operation instanceof Operation.Fence);
        });
    }
}
