package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;

import assay.fuzzer.reduce.Case;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Step;
import assay.fuzzer.reduce.Trial;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import assay.optimizer.batch.Batch;
import assay.optimizer.batch.Piece;
import assay.semantics.check.CheckOptions;
import assay.semantics.check.Checker;
import assay.semantics.check.Outcome;
import assay.semantics.check.Verdict;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a compiler made of a function that it miscompiles, and how that is wrong. */
record Rewrite(IrModule source, IrModule target, String function, Outcome outcome) {

    /** Null unless the case is a miscompile by {@code opt}. */
    static @Nullable Rewrite of(Case found) {
        Trial trial = found.trial();
        String function = found.fault().function();
        if (found.fault().kind() != Fault.Kind.MISCOMPILE
                || function == null
                || !(trial.step() instanceof Step.Passes)) {
            return null;
        }
        Piece piece = Batch.compile(trial.compiler(), found.module()).getFirst();
        if (!(piece instanceof Piece.Compiled(IrModule source, List<String> _, IrModule target))
                || target.function(function) == null) {
            return null;
        }
        // The first counterexample that is met with more kinds of input may be one that cannot be trusted.
        for (boolean plain : List.of(false, true)) {
            try (Checker checker = new Checker(patient(trial.check(), plain))) {
                Outcome outcome = checker.check(
                        source,
                        requireNonNull(source.function(function)),
                        target,
                        requireNonNull(target.function(function)));
                if (outcome.verdict() == Verdict.REFUTED) {
                    return new Rewrite(source, target, function, outcome);
                }
            }
        }
        return null;
    }

    /** The case is known to be wrong, so a busy machine must not cost it its counterexample. */
    private static CheckOptions patient(CheckOptions given, boolean plain) {
        return new CheckOptions(
                given.timeout().plusSeconds(3),
                given.undefInputs() && !plain,
                given.poisonInputs() && !plain,
                true,
                given.rules());
    }

    /** The names of the source's operations that did not survive as they were. */
    SortedSet<String> removed() {
        return names(only(source, target));
    }

    /** The names of the target's new operations, where the source has none of that kind. */
    SortedSet<String> added() {
        SortedSet<String> added = names(only(target, source));
        added.removeAll(Shapes.of(source));
        return added;
    }

    /** The instructions of the one module that the other does not have. */
    static List<Instruction> only(IrModule one, IrModule other) {
        Set<List<Object>> there = other.instructions().map(Rewrite::essence).collect(Collectors.toSet());
        return one.instructions()
                .filter(instruction -> !there.contains(essence(instruction)))
                .toList();
    }

    /** A new operand alone does not make it another instruction, but a new constant or flag does. */
    private static List<Object> essence(Instruction instruction) {
        Operation operation = Operands.map(
                instruction.operation(),
                value -> value instanceof Value.Local local ? new Value.Local(local.type(), "") : value);
        return List.of(
                String.valueOf(instruction.name()),
                operation,
                instruction.metadata().size());
    }

    private static SortedSet<String> names(List<Instruction> instructions) {
        SortedSet<String> names =
                new TreeSet<>(Lists.map(instructions, instruction -> Shapes.name(instruction.operation())));
        names.removeAll(Shapes.PLUMBING);
        return names;
    }
}
