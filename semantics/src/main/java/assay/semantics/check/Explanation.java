package assay.semantics.check;

import assay.ir.llvm.Type;
import assay.ir.text.Printer;
import assay.semantics.model.Lane;
import assay.semantics.model.Origin;
import assay.semantics.ops.Lanes;
import assay.semantics.prove.Tier;
import assay.semantics.state.Access;
import assay.semantics.state.Extent;
import assay.semantics.state.Hazard;
import assay.semantics.state.Run;
import assay.semantics.term.Evaluator;
import assay.semantics.term.Point;
import assay.semantics.term.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a broken obligation into a counterexample that a person can read. */
final class Explanation {
    private static final int MOST_BYTES = 64;
    private static final int MOST_STEPS = 400;

    private final Problem problem;
    private final Display display;

    private Explanation(Problem problem, Display display) {
        this.problem = problem;
        this.display = display;
    }

    static Outcome of(Refinement.Broken broken, Tier tier, boolean detailed) {
        Problem problem = broken.problem();
        Map<Term, Term> guess = new HashMap<>(broken.guess());
        guess.putAll(broken.game().firstGuess());
        problem.source
                .heap
                .locals()
                .forEach(local -> local.address().symbol().hints().stream()
                        .findFirst()
                        .ifPresent(hint -> guess.putIfAbsent(local.address(), hint)));
        Evaluator.Table table = new Evaluator(List.copyOf(guess.values())).run(List.of(broken.point()));
        Map<Point.Cell, BigInteger> choices = new HashMap<>();
        guess.forEach((variable, value) -> choices.put(Point.Cell.of(variable), table.value(value, 0)));
        Display display = new Display(problem, broken.point().with(choices));
        display.prepare(problem.obligations.stream().map(Obligation::broken).toList());
        // What is broken only by the source's present choices may be mended by others, and would mislead.
        Obligation first = Stream.concat(
                        problem.obligations.stream()
                                .filter(each -> each.certain() && display.holds(each.broken()))
                                .sorted(Comparator.comparing(
                                        each -> each.broken().hasSourceChoice())),
                        broken.obligations().stream())
                .findFirst()
                .orElseThrow();
        Counterexample counterexample = detailed ? new Explanation(problem, display).describe(first) : null;
        return new Outcome(Verdict.REFUTED, first.reason(), false, tier, counterexample);
    }

    private Counterexample describe(Obligation obligation) {
        Map<String, String> arguments = new LinkedHashMap<>();
        boolean undef = false;
        for (Arguments.Argument argument : problem.arguments.all()) {
            arguments.put(
                    argument.name(),
                    Printer.print(argument.type()) + " "
                            + display.untyped(problem.source, argument.type(), argument.lanes(), argument.undef()));
            undef |= argument.undef().stream().anyMatch(display::holds);
        }
        List<Counterexample.Step> sourceTrace = trace(problem.source);
        List<Counterexample.Step> targetTrace = trace(problem.target);
        String source = obligation.source() == null
                ? ending(problem.source)
                : obligation.source().apply(display);
        String target = obligation.target() == null
                ? ending(problem.target)
                : obligation.target().apply(display);
        List<String> bytes = initialBytes();
        List<String> memory = display.objects();
        memory.addAll(bytes);
        return new Counterexample(arguments, memory, source, target, sourceTrace, targetTrace, undef);
    }

    private @Nullable Hazard firstUndefined(Run run) {
        display.prepare(run.undefined.stream().map(Hazard::condition).toList());
        return run.undefined.stream()
                .filter(hazard -> display.holds(hazard.condition()))
                .findFirst()
                .orElse(null);
    }

    private String ending(Run run) {
        Hazard undefined = firstUndefined(run);
        if (undefined != null) {
            return "undefined behaviour: " + undefined.reason();
        }
        return run.events.reversed().stream()
                .filter(event -> display.holds(event.before().path()))
                .findFirst()
                .map(display::event)
                .orElse("is still running");
    }

    private List<Counterexample.Step> trace(Run run) {
        Hazard undefined = firstUndefined(run);
        List<Run.Step> steps = undefined == null ? run.steps : run.steps.subList(0, undefined.step());
        display.prepare(steps.stream().map(Run.Step::path).toList());
        List<Run.Step> taken =
                steps.stream().filter(step -> display.holds(step.path())).toList();
        taken = taken.subList(Math.max(0, taken.size() - MOST_STEPS), taken.size());
        display.prepare(taken.stream()
                .flatMap(step -> step.value().stream())
                .flatMap(lane -> Stream.of(lane.bits(), lane.poison()))
                .toList());
        List<Counterexample.Step> trace = new ArrayList<>();
        for (Run.Step step : taken) {
            Type type = step.instruction().operation().type();
            trace.add(new Counterexample.Step(
                    step.instruction(), step.value().isEmpty() ? "" : display.typed(run, type, step.value())));
        }
        if (undefined != null && undefined.instruction() != null) {
            trace.add(new Counterexample.Step(undefined.instruction(), "undefined behaviour: " + undefined.reason()));
        }
        return trace;
    }

    /** What memory outside held at the start, wherever either side reads it. */
    private List<String> initialBytes() {
        Set<String> lines = new LinkedHashSet<>();
        for (Run run : List.of(problem.source, problem.target)) {
            for (Access access : run.accesses) {
                Extent extent = access.extent();
                if (extent != null
                        && !access.write()
                        && lines.size() < MOST_BYTES
                        && display.holds(access.path())
                        && !display.holds(Origin.isLocal(extent.start().object()))) {
                    List<Lane> bytes = Lanes.generate(
                            display.value(extent.size())
                                    .min(BigInteger.valueOf(MOST_BYTES))
                                    .intValue(),
                            i -> run.initialMemory.read(extent.start().plus(i)));
                    display.prepare(bytes.stream()
                            .flatMap(lane -> Stream.of(lane.bits(), lane.poison()))
                            .toList());
                    StringJoiner text = new StringJoiner(" ", display.place(run, extent.start()) + " starts as ", "");
                    bytes.forEach(lane -> text.add(
                            display.holds(lane.poison())
                                    ? "poison"
                                    : String.format("%02x", display.value(lane.bits()))));
                    lines.add(text.toString());
                }
            }
        }
        return List.copyOf(lines);
    }
}
