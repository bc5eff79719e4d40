package assay.semantics.check;

import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.Parser;
import assay.semantics.model.Program;
import assay.semantics.model.Unsupported;
import assay.semantics.prove.Tier;
import assay.semantics.smt.Solver;
import assay.semantics.term.Budget;
import java.util.IdentityHashMap;
import java.util.Objects;

/**
 * Decides whether one function refines another. It keeps a solver from one check to the next, starts it only when it is
 * needed, and is for one thread, which should have a large stack.
 */
public final class Checker implements AutoCloseable {
    private final CheckOptions options;
    private final Solver solver = new Solver();
    /** The last modules that were checked, with opaque pointers. */
    private final IdentityHashMap<IrModule, IrModule> prepared = new IdentityHashMap<>();

    public Checker(CheckOptions options) {
        this.options = options;
    }

    /** Both functions must be well typed, and belong to their modules. */
    public Outcome check(IrModule sourceModule, IrFunction source, IrModule targetModule, IrFunction target) {
        return check(sourceModule, source, targetModule, target, Depth.PROOF);
    }

    /** The same, but {@code UNKNOWN} wherever the methods of this depth leave the question open. */
    public Outcome check(
            IrModule sourceModule, IrFunction source, IrModule targetModule, IrFunction target, Depth depth) {
        Budget budget = Budget.of(options.timeout());
        try {
            if (!prepared.containsKey(sourceModule) && !prepared.containsKey(targetModule)) {
                prepared.clear();
            }
            Program before = prepare(sourceModule, source);
            Program after = prepare(targetModule, target);
            // opt gives a module that has no data layout the one of its triple.
            String layout = after.module().dataLayout();
            if (before.module().dataLayout() == null && layout != null) {
                before = new Program(before.module().withDataLayout(layout), before.function());
            } else if (!Objects.equals(before.module().dataLayout(), layout)) {
                after = new Program(
                        after.module().withDataLayout(before.module().dataLayout()), after.function());
            }
            Attempt.Pair pair = new Attempt.Pair(before, after, options, solver, depth);
            return new Plan(pair, budget).carryOut();
        } catch (Unsupported e) {
            return Outcome.of(Verdict.UNSUPPORTED, Objects.requireNonNull(e.getMessage()), Tier.SAME);
        } catch (Budget.Exhausted e) {
            return Outcome.of(Verdict.UNKNOWN, Objects.requireNonNull(e.getMessage()), Tier.SOLVER);
        } catch (StackOverflowError | OutOfMemoryError e) {
            return Outcome.of(Verdict.UNKNOWN, "memory ran out", Tier.SAME);
        } catch (RuntimeException e) {
            // One function that trips up the checker must not end a night's run.

            return Outcome.of(Verdict.UNKNOWN, "internal error: " + e + Faults.place(e), Tier.SAME);
        }
    }

    private Program prepare(IrModule module, IrFunction function) {
        return Program.of(module, function, typed -> prepared.computeIfAbsent(typed, Parser::withOpaquePointers));
    }

    @Override
    public void close() {
        solver.close();
    }
}
