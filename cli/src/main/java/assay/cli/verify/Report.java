package assay.cli.verify;

import assay.cli.ExitStatus;
import assay.cli.Inputs;
import assay.cli.Terminal;
import assay.fuzzer.validate.Answer;
import assay.fuzzer.validate.Comparison;
import assay.fuzzer.validate.Origin;
import assay.fuzzer.validate.Result;
import assay.fuzzer.validate.Status;
import assay.fuzzer.validate.Validator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows results as they come, and works out the exit status. */
abstract class Report implements Validator.Listener {
    final PrintWriter out;
    final Terminal terminal;
    final Map<Status, Integer> counts = new EnumMap<>(Status.class);
    private final PrintWriter err;
    private final Set<String> seen = new HashSet<>();
    private int status = ExitStatus.FINE;
    private int problems;
    int followed;
    int skipped;

    Report(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
        terminal = new Terminal(err);
    }

    abstract void show(Result result);

    abstract void showSkipped(Origin origin, String reason);

    abstract void summarise();

    @Override
    public final void runLine(Origin origin, @Nullable String reason) {
        if (reason == null) {
            followed++;
        } else {
            skipped++;
            status = status == ExitStatus.FINE ? ExitStatus.UNDECIDED : status;
            showSkipped(origin, reason);
        }
    }

    @Override
    public final void result(Result result) {
        Answer answer = result.answer();
        counts.merge(answer.status(), 1, Integer::sum);
        seen.add(result.function());
        if (answer.status().isFailure()) {
            status = ExitStatus.FOUND;
        } else if (status == ExitStatus.FINE && (answer.status() != Status.PROVED || isVacuousProof(result))) {
            status = ExitStatus.UNDECIDED;
        }
        show(result);
    }

    /** In a compiler's tests, a function that is always poison is usual, and no mistake of the user's. */
    private static boolean isVacuousProof(Result result) {
        return result.answer().vacuous() && Comparison.isSourceName(result.function());
    }

    @Override
    public final void problem(Exception problem) {
        complain(problem instanceof IOException io ? Inputs.describe(io) : String.valueOf(problem.getMessage()));
    }

    final int finish(Set<String> wanted, Mode mode) {
        // Where only differences are checked, there may rightly have been none.
        boolean mayBeEmpty = mode.each || mode.baseline != null;
        terminal.clear();
        summarise();
        if (problems == 0 && !mayBeEmpty) {
            wanted.stream()
                    .sorted()
                    .filter(name -> !seen.contains(name))
                    .forEach(name -> complain("there is no function @" + name + " to check"));
        }
        if (problems == 0 && counts.isEmpty() && mayBeEmpty && (followed > 0 || skipped == 0)) {
            warn("no function differs");
        } else if (problems == 0 && counts.isEmpty()) {
            complain(
                    followed == 0 && mode.lit
                            ? "nothing to check: no opt RUN line can be followed"
                            : "nothing to check");
        }
        return problems > 0 ? ExitStatus.ERROR : status;
    }

    final void warn(String message) {
        terminal.clear();
        err.println("assay: " + message);
    }

    private void complain(String message) {
        problems++;
        warn(message);
    }
}
