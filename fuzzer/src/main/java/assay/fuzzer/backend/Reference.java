package assay.fuzzer.backend;

import static java.util.Objects.requireNonNull;

import assay.ir.analysis.Cfg;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Parser;
import assay.ir.text.Printer;
import assay.reducer.llvm.edit.Rewrite;
import assay.semantics.check.Checker;
import assay.semantics.check.Verdict;
import assay.semantics.model.Rules;
import assay.semantics.ops.FloatClasses;
import assay.semantics.run.Interpreter;
import assay.semantics.run.RunResult;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the source allows on a given input. */
final class Reference {
    /** A longer run would cost more than the functions that could be tested in its time. */
    private static final long FUEL = 5_000;

    private final Specimen specimen;
    private final Rules rules;
    private @Nullable IrModule shell;

    /**
     * The outcome of a run with no undefined behaviour.
     *
     * @param outcome of the specimen's {@linkplain Specimen#outcomeType outcome type}
     * @param chose whether the source allows others too
     */
    record Expected(Sample sample, Value.Aggregate outcome, boolean chose) {}

    Reference(Specimen specimen, Rules rules) {
        this.specimen = specimen;
        this.rules = rules;
    }

    /** Up to {@code count} inputs on which the source is defined. It gives up early on one that seldom is. */
    List<Expected> expectations(int count) {
        List<Expected> found = new ArrayList<>();
        Iterator<Sample> samples = Sample.all(specimen).iterator();
        Set<Sample> seen = new HashSet<>();
        boolean loops = new Cfg(specimen.function()).hasCycle() && branchesOnFreeze(specimen.function());
        for (int misses = 0; found.size() < count && misses < count + found.size(); ) {
            Sample sample = samples.next();
            RunResult result = seen.add(sample) ? run(sample) : null;
            // With another frozen value a loop might not end, and that would be waited for.
            if (result instanceof RunResult.Returned returned && !(returned.chose() && loops)) {
                found.add(new Expected(sample, outcome(returned.value()), returned.chose()));
            } else if (result instanceof RunResult.Unsupported) {
                break;
            } else {
                misses += result instanceof RunResult.Stopped ? count / 2 + 1 : 1;
            }
        }
        return found;
    }

    private static boolean branchesOnFreeze(IrFunction function) {
        List<Instruction> instructions = function.instructions();
        Set<String> frozen = new HashSet<>();
        Predicate<Operation> depends = operation -> operation instanceof Operation.Freeze
                || Operands.of(operation).stream()
                        .anyMatch(operand -> operand instanceof Value.Local local && frozen.contains(local.name()));
        for (int known = -1; known < frozen.size(); ) {
            known = frozen.size();
            for (Instruction one : instructions) {
                if (one.name() instanceof String name && depends.test(one.operation())) {
                    frozen.add(name);
                }
            }
        }
        return instructions.stream()
                .map(Instruction::operation)
                .filter(operation -> operation instanceof Operation.Branch || operation instanceof Operation.Switch)
                .anyMatch(depends);
    }

    /** Whether the outcome is the expected one, wherever that is neither poison nor undef, nor a NaN that was chosen. */
    static boolean matches(Value expected, Value seen, boolean chose) {
        if (expected instanceof Value.Aggregate all && seen instanceof Value.Aggregate others) {
            return IntStream.range(0, all.elements().size())
                    .allMatch(i ->
                            matches(all.elements().get(i), others.elements().get(i), chose));
        }
        return expected instanceof Value.Poison
                || expected instanceof Value.Undef
                || expected.equals(seen)
                || (chose && isNaN(expected) && isNaN(seen));
    }

    private static boolean isNaN(Value value) {
        if (!(value instanceof Value.Floating(Type.Floating type, BigInteger bits))) {
            return false;
        }
        int fraction = FloatClasses.format(type).precision - 1;
        BigInteger infinity = BigInteger.ONE.shiftLeft(type.bits() - 1).subtract(BigInteger.ONE.shiftLeft(fraction));
        return bits.clearBit(type.bits() - 1).compareTo(infinity) > 0;
    }

    /** Whether no choice that is open to the source gives this outcome. Only the checker knows them all. */
    boolean forbids(Expected run, Value seen, Checker checker) {
        // The checker would miss these events in the outcome, and refute any.
        if (specimen.module().instructions().anyMatch(one -> isEvent(one.operation()))) {
            return !run.chose();
        }
        String type = Printer.print(specimen.outcomeType());
        String arguments = String.join(", ", Lists.map(run.sample().values(), Printer::print));
        IrModule pair = Parser.parse(
                Printer.print(shell())
                        + "define " + type + " @assay.allowed() {\n%r = call " + type + " @assay.shell(" + arguments
                        + ")\nret " + type + " %r\n}\n"
                        + "define " + type + " @assay.seen() {\n" + clear() + "ret " + Printer.print(seen) + "\n}\n",
                "the pair of a run");
        return checker.check(
                                pair,
                                requireNonNull(pair.function("assay.allowed")),
                                pair,
                                requireNonNull(pair.function("assay.seen")))
                        .verdict()
                == Verdict.REFUTED;
    }

    private static boolean isEvent(Operation operation) {
        return operation.flags().contains(Flag.VOLATILE)
                || switch (operation) {
                    case Operation.Load load -> load.atomicity() != null;
                    case Operation.Store store -> store.atomicity() != null;
                    case Operation.Fence _, Operation.AtomicRmw _, Operation.CmpXchg _ -> true;
                    case Operation.Call(Set<Flag> _, CallSite site) ->
                        Intrinsics.called(site) instanceof String name
                                && name.startsWith("llvm.mem")
                                && !site.arguments().getLast().value().equals(Value.zero(Type.I1));
                    default -> false;
                };
    }

    private RunResult run(Sample sample) {
        return specimen.regions().isEmpty()
                ? Interpreter.run(specimen.module(), specimen.function(), sample.arguments(), rules, FUEL)
                : Interpreter.run(
                        shell(), requireNonNull(shell().function("assay.shell")), sample.values(), rules, FUEL);
    }

    private Value.Aggregate outcome(@Nullable Value returned) {
        return specimen.regions().isEmpty()
                ? new Value.Aggregate(
                        specimen.outcomeType(), specimen.hasResult() ? List.of(requireNonNull(returned)) : List.of())
                : (Value.Aggregate) requireNonNull(returned);
    }

    /** The module with a function that fills the regions, makes the call and returns the whole outcome. */
    private IrModule shell() {
        if (shell != null) {
            return shell;
        }
        List<String> parameters = new ArrayList<>();
        List<String> operands = new ArrayList<>();
        StringBuilder body = new StringBuilder();
        for (Type type : specimen.argumentTypes()) {
            String name = "%a" + parameters.size();
            boolean pointer = specimen.function()
                    .parameters()
                    .get(parameters.size())
                    .type()
                    .equals(Type.PTR);
            body.append(
                    pointer ? name + ".at = getelementptr i8, ptr @" + Specimen.ARENA + ", i64 " + name + "\n" : "");
            operands.add(pointer ? name + ".at" : name);
            parameters.add(Printer.print(type) + " " + name);
        }
        List<String> parts = new ArrayList<>(
                specimen.hasResult() ? List.of(Printer.print(specimen.function().result()) + " %result") : List.of());
        StringBuilder after = new StringBuilder();
        StringBuilder arena = new StringBuilder();
        for (Specimen.Region region : specimen.regions()) {
            String type = Printer.print(region.type());
            parameters.add(type + " %m" + parts.size());
            body.append("store " + parameters.getLast() + ", ptr " + region.operand() + ", align 1\n");
            after.append("%n" + parts.size() + " = load " + type + ", ptr " + region.operand() + ", align 1\n");
            parts.add(type + " %n" + parts.size());
            arena.append(
                    region.name().equals(Specimen.ARENA)
                            ? region.operand() + " = global [" + region.bytes() + " x i8] zeroinitializer, align 256\n"
                            : "");
        }
        String type = Printer.print(specimen.outcomeType());
        String outcome = "zeroinitializer";
        for (int i = 0; i < parts.size(); i++) {
            after.append("%o" + i + " = insertvalue " + type + " " + outcome + ", " + parts.get(i) + ", " + i + "\n");
            outcome = "%o" + i;
        }
        // Nothing can replace a function in the test program, whatever its linkage says.
        IrModule exact = Rewrite.functions(specimen.module(), function -> function.withQualifiers(List.of()));
        shell = Parser.parse(
                Printer.print(exact) + arena + "define " + type + " @assay.shell(" + String.join(", ", parameters)
                        + ") {\n" + body + (specimen.hasResult() ? "%result = " : "") + specimen.call(operands) + "\n"
                        + after + clear() + "ret " + type + " " + outcome + "\n}\n",
                "the shell of a run");
        return shell;
    }

    /** Both sides of a pair end with the same memory, so that only the outcome is compared. */
    private String clear() {
        return specimen.regions().stream()
                .map(region -> "store " + Printer.print(Value.zero(region.type())) + ", ptr " + region.operand()
                        + ", align 1\n")
                .collect(Collectors.joining());
    }
}
