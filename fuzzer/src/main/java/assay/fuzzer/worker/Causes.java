package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import assay.fuzzer.reduce.Case;
import assay.fuzzer.reduce.Fault;
import assay.fuzzer.reduce.Step;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import assay.optimizer.Failure;
import assay.semantics.check.Counterexample;
import assay.semantics.check.Outcome;
import assay.semantics.model.Rules;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names the cause of a reduced fault, so that two faults that look like one bug get the same name. Reduction leaves only
 * what matters, so a rare feature that is still there says more than the operations around it.
 */
final class Causes {
    private static final Set<String> PEEPHOLE =
            Set.of("instcombine", "instsimplify", "aggressive-instcombine", "vector-combine");
    private static final Set<String> ORDINARY = Set.of(
            ("add sub mul udiv sdiv urem srem and or xor shl lshr ashr zext sext trunc bitcast icmp select branch "
                            + "switch phi load store alloca getelementptr extractvalue insertvalue extractelement insertelement unreachable")
                    .split(" "));
    /** What earlier folds get out of the way, or what only carries a value to the fold that is wrong. */
    private static final Set<String> GLUE =
            Set.of("trunc", "zext", "sext", "phi", "store", "extractelement", "insertelement", "insertvalue");
    /** A fold that mistreats one of a family mistreats all. */
    private static final Map<String, String> FAMILIES = Map.of(
            "[su](div|rem)",
            "division",
            "llvm\\.x86\\..*",
            "x86",
            "f(add|sub|mul|div|rem)",
            "arithmetic",
            "llvm\\.(ceil|floor|trunc|rint|nearbyint|round|roundeven)",
            "rounding");

    private static final Pattern UNDEF = Pattern.compile("\\bundef\\b");
    private static final Pattern NAN = Pattern.compile("0x([7F]FF(?!0{13})|H[7F](?!C00)[C-F]|R[7F]F(?!80)[89A-F])");
    private static final Pattern OPEN_MASK =
            Pattern.compile("shufflevector .*, <\\d+ x i32> [^%\\n]*(undef|poison)[^%\\n]*\\n");

    /** A larger case has not been reduced, and holds rare features by chance. */
    private static final int FEW = 8;

    private Causes() {}

    /** @param rewrite null unless this is a miscompile by {@code opt} */
    static String of(Case found, @Nullable Rewrite rewrite) {
        Fault fault = found.fault();
        String target = found.trial().step() instanceof Step.Target(String triple) ? " on " + triple : "";
        if (rewrite != null) {
            return named(found, of(rewrite, found.pass(), found.trial().check().rules()));
        } else if (fault.kind() != Fault.Kind.HANG && weakness(found) instanceof String weakness) {
            return "fault in " + found.pass() + ": " + weakness + target;
        }
        if (fault.kind() == Fault.Kind.INVALID && !PEEPHOLE.contains(found.pass())) {
            // A value of the wrong type draws another complaint from each kind of instruction that uses it.
            return named(
                    found,
                    fault.signature().matches(".*(dominate|PHI).*") ? "values out of place" : "types that do not fit");
        }
        return named(
                found,
                fault.failure() instanceof Failure failure
                        ? failure.cause()
                        : fault.signature() + target + ": " + family(Shapes.of(found.module())));
    }

    static String named(Case found, String cause) {
        return found.fault().kind().name().toLowerCase(Locale.ROOT) + " in " + found.pass() + ": " + cause;
    }

    /** Code that is not ready for one of these fails in another way each time. */
    private static @Nullable String weakness(Case found) {
        if (found.module().instructionCount() > FEW) {
            return null;
        } else if (Printer.print(found.module()).contains("bfloat")) {
            return "bfloat";
        }
        return Rewrite.instructions(found.module())
                .map(one -> oddIndex(one.operation()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable String oddIndex(Operation operation) {
        List<Value> operands = Operands.of(operation);
        if (!(operation instanceof Operation.ExtractElement || operation instanceof Operation.InsertElement)) {
            return null;
        } else if (operands.getLast().type().equals(Type.I1)) {
            return "a lane that an i1 names";
        }
        return operands.getFirst().type() instanceof Type.Vector(int lanes, boolean scalable, Type _)
                        && !scalable
                        && operands.getLast() instanceof Value.Int index
                        && index.value().compareTo(BigInteger.valueOf(lanes)) >= 0
                ? "a lane past the end of a vector"
                : null;
    }

    /**
     * Each fold of a peephole pass matches its own operations. Any other pass has few bugs, each of which shows through
     * all sorts of ordinary code.
     */
    static String of(Rewrite rewrite, String pass, Rules rules) {
        String overlooked = overlooked(rewrite, rules);
        if (overlooked != null) {
            return overlooked;
        }
        Set<String> removed = rewrite.removed();
        boolean peephole = PEEPHOLE.contains(pass);
        if (changesNaN(rewrite.outcome())) {
            removed.retainAll(peephole ? Set.of("select", "shufflevector", "llvm.fabs") : Set.of());
            return ("the bits of a NaN " + family(removed)).strip();
        } else if (!peephole && removed.size() != 1) {
            removed.removeAll(ORDINARY);
            return family(removed);
        }
        Set<String> added = rewrite.added();
        // Which of these a fold leaves depends only on how a condition was written.
        added.removeAll(Set.of("and", "or", "xor"));
        added.removeAll(GLUE);
        if (removed.stream().filter(name -> !GLUE.contains(name)).count() > 1) {
            removed.removeAll(GLUE);
        }
        return family(removed) + " => " + family(added) + needs(rewrite.source());
    }

    /** Many folds match the same operations. One that mistreats flags is another than one that mistreats undef. */
    private static String needs(IrModule source) {
        return (Rewrite.instructions(source)
                                .anyMatch(one -> !one.operation().flags().isEmpty())
                        ? ", with a flag"
                        : "")
                + (Rewrite.instructions(source)
                                .flatMap(one -> Operands.of(one.operation()).stream())
                                .anyMatch(operand ->
                                        UNDEF.matcher(Printer.operand(operand)).find())
                        ? ", with undef"
                        : "");
    }

    /** What LLVM's analyses get wrong wherever it stands, so that it shows through many folds. */
    private static @Nullable String overlooked(Rewrite rewrite, Rules rules) {
        List<Instruction> changed = Rewrite.only(rewrite.source(), rewrite.target());
        boolean poison = rewrite.outcome().reason().matches(".*(poison|undefined).*");
        for (Instruction one : Rewrite.instructions(rewrite.source()).toList()) {
            boolean kept = !changed.contains(one);
            if (Operands.site(one.operation()) instanceof CallSite site && Intrinsics.called(site) != null) {
                if (site.arguments().stream()
                        .anyMatch(argument -> !(argument.value().type() instanceof Type.Pointer)
                                && !argument.attributes().isEmpty())) {
                    return "an attribute on an operand" + (kept ? "" : " of a call that is rewritten");
                } else if (site.resultAttributes().stream()
                        .anyMatch(each -> each.name().equals("nofpclass"))) {
                    return "nofpclass on a result";
                }
            }
            if (kept
                    && !poison
                    && one.operation().flags().contains(Flag.NSZ)
                    && !(one.operation() instanceof Operation.FCmp)) {
                return "the sign of a zero that nsz leaves open";
            }
        }
        List<Counterexample.Step> trace =
                requireNonNull(rewrite.outcome().counterexample()).sourceTrace();
        if (rewrite.outcome().reason().startsWith("memory")
                && trace.stream().noneMatch(step -> step.instruction().operation() instanceof Operation.Return)) {
            return "memory at a call";
        }
        String source = Printer.print(rewrite.source());
        if (poison && source.contains("addrspacecast")) {
            return "the poison of an addrspacecast";
        }
        return poison
                        && !rules.undefMaskGivesPoison()
                        && OPEN_MASK.matcher(source).find()
                ? "the undef lane of a shuffle"
                : null;
    }

    /** Whether both sides give a NaN, or store one, and differ all the same. */
    private static boolean changesNaN(Outcome outcome) {
        Counterexample example = requireNonNull(outcome.counterexample());
        Stream<String> compared = outcome.reason().equals("memory differs")
                ? Stream.of(example.sourceTrace(), example.targetTrace())
                        .map(trace -> example.arguments().values()
                                + Lists.map(trace, Counterexample.Step::value).toString())
                : Stream.of(example.source(), example.target());
        return !outcome.reason().contains("poison") && compared.allMatch(NAN.asPredicate());
    }

    private static String family(Set<String> names) {
        return names.stream()
                .map(name -> FAMILIES.keySet().stream()
                        .filter(name::matches)
                        .findFirst()
                        .map(FAMILIES::get)
                        .orElse(name))
                .sorted()
                .distinct()
                .collect(joining(" "));
    }
}
