package assay.fuzzer.worker;

import assay.corpus.Count;
import assay.corpus.Suspect;
import assay.ir.edit.Extractor;
import assay.ir.llvm.IrFunction;
import assay.ir.text.Printer;
import assay.optimizer.batch.Piece;
import assay.semantics.check.Checker;
import assay.semantics.check.Outcome;
import assay.semantics.check.Verdict;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Checks one compiled function, and reports it as a suspect if it is wrong. */
final class Judge implements AutoCloseable {
    private final Consumer<Message> send;
    private final SolverUse solver;
    private final Checker checker;
    private final Checker withoutUndef;

    Judge(UnderTest underTest, Consumer<Message> send) {
        this.send = send;
        solver = SolverUse.valueOf(underTest.settings().solver().toUpperCase(Locale.ROOT));
        checker = new Checker(underTest.testing(true));
        withoutUndef = new Checker(underTest.testing(false));
    }

    /** @param novel whether the compiler did something new to it */
    Count check(Input input, Piece.Compiled piece, IrFunction before, IrFunction after, boolean novel) {
        Supplier<String> text = () -> Printer.print(Extractor.extract(piece.source(), before.name()));
        boolean solves = solver == SolverUse.ALL || (solver == SolverUse.NEW && novel);
        Outcome outcome = solves
                ? checker.check(piece.source(), before, piece.target(), after)
                : checker.test(piece.source(), before, piece.target(), after);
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
            String lane = input.passes() + ": "
                    + (needsUndef
                            ? "undef argument"
                            : plain.reason() + (Shapes.mayBeUndef(module) ? ", perhaps by undef" : ""));
            send.accept(new Message.Suspected(
                    new Suspect(lane, input.passes(), null, input.toolArguments(), module, needsUndef)));
        }
        return Count.valueOf(outcome.verdict().name());
    }

    @Override
    public void close() {
        checker.close();
        withoutUndef.close();
    }
}
