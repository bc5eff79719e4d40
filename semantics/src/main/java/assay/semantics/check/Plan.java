package assay.semantics.check;

import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.semantics.exec.Library;
import assay.semantics.exec.Linkage;
import assay.semantics.model.Program;
import assay.semantics.model.Strategy;
import assay.semantics.model.Unsupported;
import assay.semantics.prove.Tier;
import assay.semantics.term.Budget;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Chooses the strategies that a pair is tried under, and says what their results amount to. */
final class Plan {

    private final Attempt.Pair pair;
    private final Budget budget;
    private final Vscales vscales;

    Plan(Attempt.Pair pair, Budget budget) {
        this.pair = pair;
        this.budget = budget;
        vscales = Vscales.of(pair.source());
    }

    Outcome carryOut() {
        Program source = pair.source();
        Program target = pair.target();
        if (!source.function().signature().equals(target.function().signature())) {
            throw new Unsupported("the two functions have different types");
        }

        if (Sameness.of(source, target)) {
            return new Outcome(Verdict.PROVED, "", pair.options().explain() && isVacuous(), Tier.SAME, null);
        }
        if (source.function().isLocal()
                && source.function().name().equals(target.function().name())
                && target.function().instructionCount() == 1
                && target.function().instructions().getFirst().operation() instanceof Operation.Unreachable) {
            throw new Unsupported("a pass may empty a local function that nothing calls");
        }
        // Leaving callees closed helps only a proof.
        Set<String> shared = pair.depth().isHasty() ? Set.of() : sharedCallees();
        Outcome opaque = shared.isEmpty()
                ? null
                : quietly(() -> under(Strategy.FIRST.withOpaque(shared), budget.share(0.4), false));
        if (opaque != null && opaque.verdict() == Verdict.PROVED) {
            return opaque;
        }
        if (opaque == null || opaque.verdict() != Verdict.BOUNDED) {
            return under(Strategy.FIRST, budget, true);
        }
        Outcome inlined = quietly(() -> under(Strategy.FIRST, budget, true));
        return inlined == null || inlined.verdict() == Verdict.UNKNOWN || inlined.verdict() == Verdict.UNSUPPORTED
                ? opaque
                : inlined;
    }

    private boolean isVacuous() {
        return Boolean.TRUE.equals(
                quietly(() -> new Attempt(pair, Strategy.FIRST, budget.share(0.05), null).isVacuous()));
    }

    /** Null where a method that is merely worth a try does not apply. */
    static <T> @Nullable T quietly(Supplier<T> work) {
        try {
            return work.get();
        } catch (Unsupported | Budget.Exhausted e) {
            return null;
        }
    }

    /** The functions with a known meaning that both sides call. A proof rarely needs to look inside them. */
    private Set<String> sharedCallees() {
        Set<String> shared = new HashSet<>(pair.source().calls().keySet());
        shared.retainAll(pair.target().calls().keySet());
        IrModule source = pair.source().module();
        IrModule target = pair.target().module();
        shared.removeIf(name -> {
            IrFunction function = source.function(name);
            if (function == null || !Linkage.isExact(function)) {
                return !Library.hasBody(name);
            }
            return !Sameness.ofSymbols(source, name, target, name);
        });
        return shared;
    }

    /** With {@code refutes} off, the strategy approximates, and a counterexample means nothing. */
    private Outcome under(Strategy strategy, Budget time, boolean refutes) {
        Attempt attempt = new Attempt(pair, strategy.withVscale(vscales.least()), time, null);
        Outcome outcome = new Bounds(pair, time, refutes).settle(attempt);
        if (!attempt.problem().world.isScaled()
                || (outcome.verdict() != Verdict.PROVED && outcome.verdict() != Verdict.BOUNDED)) {
            return outcome;
        }
        if (!Vscales.of(pair.target()).includes(vscales)) {
            return Outcome.of(Verdict.UNKNOWN, "the target narrows vscale_range", outcome.tier());
        }
        int reached = vscales.least();
        for (int vscale : vscales.next()) {
            Outcome wider = quietly(() -> new Bounds(pair, time, refutes)
                    .settle(new Attempt(pair, strategy.withVscale(vscale), time.share(0.5), null)));
            if (wider != null && wider.verdict() == Verdict.REFUTED) {
                return new Outcome(
                        Verdict.REFUTED,
                        wider.reason() + " when vscale is " + vscale,
                        false,
                        wider.tier(),
                        wider.counterexample());
            } else if (wider == null || (wider.verdict() != Verdict.PROVED && wider.verdict() != Verdict.BOUNDED)) {
                break;
            }
            reached = vscale;
            outcome = wider.verdict() == Verdict.BOUNDED ? wider : outcome;
        }
        return reached == vscales.most()
                ? outcome
                : Outcome.of(
                        Verdict.BOUNDED,
                        (outcome.reason().isEmpty() ? "" : outcome.reason() + ", ") + "vscale up to " + reached,
                        outcome.tier());
    }
}
