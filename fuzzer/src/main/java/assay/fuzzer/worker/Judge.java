package assay.fuzzer.worker;

import assay.corpus.Count;
import assay.corpus.Suspect;
import assay.ir.analysis.Cfg;
import assay.ir.edit.Extractor;
import assay.ir.llvm.IrFunction;
import assay.ir.text.Printer;
import assay.optimizer.batch.Piece;
import assay.semantics.check.Checker;
import assay.semantics.check.Depth;
import assay.semantics.check.Outcome;
import assay.semantics.check.Verdict;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Checks one compiled function, and reports it as a suspect if it is wrong. */
final class Judge implements AutoCloseable {
    /** Nearly all that concrete tests settle, they settle in this part of the limit. Loops need longer runs. */
    private static final int GLANCE = 8;

    /** Undef arguments and queries cost as much as a glance at dozens of functions, so they get only this share of the time. */
    private static final double DEEPER_SHARE = 0.15;

    private final Consumer<Message> send;
    private final SolverUse solver;
    private final Checker checker;
    private final Checker glance;
    private final Checker withoutUndef;
    private long glancingNanos;
    private long deeperNanos;

    Judge(UnderTest underTest, Consumer<Message> send) {
        this.send = send;
        solver = SolverUse.valueOf(underTest.settings().solver().toUpperCase(Locale.ROOT));
        checker = new Checker(underTest.testing(true, 1));
        glance = new Checker(underTest.testing(true, GLANCE));
        withoutUndef = new Checker(underTest.testing(false, 1));
    }

    /** @param novel whether the compiler did something new to it */
    Count check(Input input, Piece.Compiled piece, IrFunction before, IrFunction after, boolean novel) {
        Supplier<String> text = () -> Printer.print(Extractor.extract(piece.source(), before.name()));
        Outcome outcome = decide(piece, before, after, novel);
        if (outcome.reason().startsWith("internal error")) {
            send.accept(new Message.Trouble(
                    outcome.reason().replaceAll("\\d+", ""),
                    outcome.reason(),
                    "; passes: " + input.passes() + "\n" + text.get()));
        }
        if (outcome.verdict() == Verdict.REFUTED) {
            Outcome plain = withoutUndef.check(piece.source(), before, piece.target(), after);
            boolean needsUndef = plain.verdict() != Verdict.REFUTED;
            String module = text.get();
            String lane = (input.passes().contains(",") ? "several passes" : input.passes()) + ": "
                    + (needsUndef
                            ? "undef argument"
                            : plain.reason() + (Shapes.mayBeUndef(module) ? ", perhaps by undef" : ""));
            send.accept(new Message.Suspected(
                    new Suspect(lane, input.passes(), null, input.toolArguments(), module, needsUndef)));
        }
        return Count.valueOf(outcome.verdict().name());
    }

    private Outcome decide(Piece.Compiled piece, IrFunction before, IrFunction after, boolean novel) {
        if (solver == SolverUse.ALL) {
            return checker.check(piece.source(), before, piece.target(), after);
        }
        long start = System.nanoTime();
        boolean loops = before.blocks().size() > 1 && new Cfg(before).hasCycle();
        Depth first = solver == SolverUse.NEW ? Depth.GLANCE : Depth.SAMPLE;
        Outcome outcome = (loops ? checker : glance).check(piece.source(), before, piece.target(), after, first);
        long glanced = System.nanoTime();
        glancingNanos += glanced - start;
        if (outcome.verdict() == Verdict.UNKNOWN
                && novel
                && deeperNanos < DEEPER_SHARE * (glancingNanos + deeperNanos)) {
            outcome = checker.check(
                    piece.source(), before, piece.target(), after, solver == SolverUse.NEW ? Depth.PROOF : Depth.TEST);
            deeperNanos += System.nanoTime() - glanced;
        }
        return outcome;
    }

    @Override
    public void close() {
        glance.close();
        checker.close();
        withoutUndef.close();
    }
}
