package assay.fuzzer.worker;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.text.Printer;
import assay.semantics.check.Counterexample;
import assay.semantics.check.Outcome;
import assay.semantics.model.Rules;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names the cause of a reduced miscompile by {@code opt}. Reduction leaves only what matters, so a rare feature that is
 * still there says more than the operations around it.
 */
final class RewriteCauses {
    static final Set<String> PEEPHOLE =
            Set.of("instcombine", "instsimplify", "aggressive-instcombine", "vector-combine");
    private static final Set<String> ORDINARY = Set.of(
            ("add sub mul udiv sdiv urem srem and or xor shl lshr ashr zext sext trunc bitcast icmp select branch "
                            + "switch phi load store alloca getelementptr extractvalue insertvalue extractelement insertelement unreachable")
                    .split(" "));
    /** What earlier folds get out of the way, or what only carries a value to the fold that is wrong. */
    private static final Set<String> GLUE =
            Set.of("trunc", "zext", "sext", "phi", "store", "extractelement", "insertelement", "insertvalue");

    private static final Pattern NAN = Pattern.compile("0x([7F]FF(?!0{13})|H[7F](?!C00)[C-F]|R[7F]F(?!80)[89A-F])");
    private static final Pattern OPEN_MASK =
            Pattern.compile("shufflevector .*, <\\d+ x i32> [^%\\n]*(undef|poison)[^%\\n]*\\n");

    private RewriteCauses() {}

    /**
     * Each fold of a peephole pass matches its own operations. Any other pass has few bugs, each of which shows through
     * all sorts of ordinary code.
     */
    static String of(Rewrite rewrite, String pass, Rules rules) {
        boolean peephole = PEEPHOLE.contains(pass);
        String overlooked = overlooked(rewrite, rules, peephole);
        if (overlooked != null) {
            return overlooked;
        }
        Set<String> removed = rewrite.removed();
        if (changesNaN(rewrite.outcome())) {
            removed.retainAll(peephole ? Set.of("select", "shufflevector", "llvm.fabs") : Set.of());
            return ("the bits of a NaN " + Shapes.family(removed)).strip();
        } else if (!peephole && removed.size() != 1) {
            removed.removeAll(ORDINARY);
            return Shapes.family(removed);
        }
        Set<String> added = rewrite.added();
        // Which of these a fold leaves depends only on how a condition was written.
        added.removeAll(Set.of("and", "or", "xor"));
        added.removeAll(GLUE);
        if (removed.stream().filter(name -> !GLUE.contains(name)).count() > 1) {
            removed.removeAll(GLUE);
        }
        return Shapes.family(removed) + " => " + Shapes.family(added) + needs(rewrite.source());
    }

    /** Many folds match the same operations. One that mistreats flags is another than one that mistreats undef. */
    private static String needs(IrModule source) {
        return (source.instructions().anyMatch(one -> !one.operation().flags().isEmpty()) ? ", with a flag" : "")
                + (source.instructions()
                                .flatMap(one -> Operands.of(one.operation()).stream())
                                .anyMatch(Operands::holdsUndef)
                        ? ", with undef"
                        : "");
    }

    /** What LLVM's analyses get wrong wherever it stands, so that it shows through many folds. */
    private static @Nullable String overlooked(Rewrite rewrite, Rules rules, boolean peephole) {
        List<Instruction> changed = Rewrite.only(rewrite.source(), rewrite.target());
        boolean poison = rewrite.outcome().reason().matches(".*(poison|undefined).*");
        for (Instruction one : rewrite.source().instructions().toList()) {
            boolean kept = !changed.contains(one);
            if (Operands.site(one.operation()) instanceof CallSite site && Intrinsics.called(site) != null) {
                boolean onOperand = site.arguments().stream()
                        .anyMatch(argument -> !(argument.value().type() instanceof Type.Pointer)
                                && !argument.attributes().isEmpty());
                if (!peephole && (onOperand || !site.resultAttributes().isEmpty())) {
                    return "an attribute on a call";
                } else if (onOperand) {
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
        } else if (!peephole && source.contains("@llvm.assume(")) {
            return "llvm.assume";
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
}
