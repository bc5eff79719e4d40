package assay.fuzzer.validate;

import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.text.ParseException;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A step of a validation. Reading a file is one, and adds a step for each function. */
@FunctionalInterface
public interface Work {
    /** Throwing {@link InputException} or {@link ParseException} reports a problem, and leaves other steps to run. */
    void run(Desk desk) throws IOException;

    /** What a thread offers to the steps that it runs. */
    interface Desk {

        Answer check(IrModule source, IrFunction before, IrModule target, IrFunction after);

        /** These go before all that is waiting, so that few files are in memory at once. */
        void add(List<Work> steps);

        void report(Result result);

        /** @param skipped why the line cannot be followed; null if it was */
        void runLine(Origin origin, @Nullable String skipped);

        /** This desk, with results going elsewhere. */
        default Desk reporting(Consumer<Result> results) {
            Desk outer = this;
            return new Desk() {
                @Override
                public Answer check(IrModule source, IrFunction before, IrModule target, IrFunction after) {
                    return outer.check(source, before, target, after);
                }

                @Override
                public void add(List<Work> steps) {
                    outer.add(steps);
                }

                @Override
                public void report(Result result) {
                    results.accept(result);
                }

                @Override
                public void runLine(Origin origin, @Nullable String skipped) {
                    outer.runLine(origin, skipped);
                }
            };
        }
    }
}
