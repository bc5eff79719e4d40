package assay.semantics.exec;

import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import assay.semantics.memory.Effect;
import assay.semantics.model.Lane;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Floats;
import assay.semantics.state.Arrival;
import assay.semantics.state.Run;
import assay.semantics.state.State;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs the blocks of one call in order, merging paths where they meet. On constant inputs there is only one path, and
 * this is an interpreter.
 */
final class Walker {
    private final Run run;
    private final Frame frame;
    private final Body body;
    private final Map<Integer, List<Edge>> waiting = new HashMap<>();
    private final List<Arrival> returns = new ArrayList<>();
    /** The blocks that paths were sent to, in order; a return counts as -1. */
    private final List<Integer> sent = new ArrayList<>();

    /** A path into a block, with the lanes of all its phis. */
    private record Edge(Arrival arrival, Map<String, List<Lane>> carried) {}

    private Walker(Frame frame) {
        this.run = frame.run;
        this.frame = frame;
        this.body = frame.body;
    }

    /** Leaves the run in the state in which the function returns. */
    static List<Lane> call(Machine machine, IrFunction function, List<List<Lane>> arguments) {
        Run run = machine.run;
        Walker walker = new Walker(new Frame(machine, machine.body(function)));
        for (int i = 0; i < function.parameters().size(); i++) {
            walker.frame.define(function.parameters().get(i).name(), arguments.get(i));
        }
        Instruction caller = run.instruction;
        State start = run.state;
        walker.waiting.put(0, new ArrayList<>(List.of(new Edge(new Arrival(start, List.of()), Map.of()))));
        walker.trip(walker.body.loops().whole());
        run.instruction = caller != null ? caller : run.instruction;
        if (walker.returns.isEmpty()) {
            run.state = start.when(run.no());
            return run.poison(function.result());
        }
        Arrival merged = Arrival.merge(walker.returns);
        run.state = merged.state();
        return merged.value();
    }

    private void trip(Loops.Loop loop) {
        for (Loops.Part part : loop.parts()) {
            if (part.loop() == null) {
                block(part.block());
            } else if (run.world.strategy.inductive()) {
                anyTrip(part.loop());
            } else {
                unroll(part.loop());
            }
        }
    }

    /** A trip counts against the bound only if it could have been the last. */
    private void unroll(Loops.Loop loop) {
        int trips = 0;
        frame.machine.repeating++;
        while (true) {
            int before = sent.size();
            int events = run.events.size() + run.halts.size();
            List<Edge> entering = List.copyOf(waiting.getOrDefault(loop.head(), List.of()));
            trip(loop);
            List<Integer> targets = sent.subList(before, sent.size());
            if (events < run.events.size() + run.halts.size()
                    || targets.stream()
                            .anyMatch(block -> block < 0 || !loop.blocks().get(block))) {
                trips++;
            } else if (entering.size() == 1 && entering.equals(waiting.get(loop.head()))) {
                spin(
                        loop,
                        Objects.requireNonNull(waiting.remove(loop.head()))
                                .getFirst()
                                .arrival
                                .state());
            }
            targets.removeIf(block -> block >= 0 && loop.blocks().get(block));
            if (!waiting.containsKey(loop.head())) {
                break;
            }
            if (trips > run.world.strategy.trips() || run.fuel <= 0) {
                Objects.requireNonNull(waiting.remove(loop.head()))
                        .forEach(edge -> run.beyond.add(edge.arrival.state()));
                break;
            }
        }
        frame.machine.repeating--;
    }

    /** A trip that changes nothing is repeated for ever. */
    private void spin(Loops.Loop loop, State state) {
        run.state = state;
        run.undefinedIf(run.terms.bool(Footprint.mustEnd(frame, loop)), "a loop that must make progress never ends");
        run.doubtIf(
                run.terms.bool(!run.world.rules.loopsMayBeEndless()),
                "this release takes every loop without side effects to end");
        Effect.halt(run, run.yes(), "a loop");
    }

    private void anyTrip(Loops.Loop loop) {
        int head = loop.head();
        if (waiting.keySet().stream()
                .anyMatch(block -> block != head && loop.blocks().get(block))) {
            throw new Unsupported("induction over an irreducible loop");
        }
        Arrival entry = arrive(head);
        if (entry != null) {
            Induction induction = new Induction(frame, loop);
            waiting.put(head, new ArrayList<>(List.of(new Edge(induction.enter(entry), frame.carried))));
            trip(loop);
            Arrival again = arrive(head);
            if (again != null) {
                induction.repeat(again);
            }
        }
    }

    private @Nullable Arrival arrive(int block) {
        List<Edge> edges = waiting.remove(block);
        if (edges == null) {
            return null;
        }
        Map<String, List<Lane>> carried = new HashMap<>(edges.getFirst().carried);
        edges.forEach(edge -> carried.keySet().retainAll(edge.carried.keySet()));
        List<String> differing = new ArrayList<>(carried.keySet());
        differing.removeIf(
                name -> edges.stream().allMatch(edge -> Objects.equals(edge.carried.get(name), carried.get(name))));
        List<Arrival> arrivals = new ArrayList<>();
        for (Edge edge : edges) {
            List<Lane> lanes = new ArrayList<>(edge.arrival.value());
            differing.forEach(name -> lanes.addAll(Objects.requireNonNull(edge.carried.get(name))));
            arrivals.add(new Arrival(edge.arrival.state(), lanes));
        }
        Arrival merged = Arrival.merge(arrivals);
        int at = edges.getFirst().arrival.value().size();
        for (String name : differing) {
            int count = Objects.requireNonNull(carried.get(name)).size();
            carried.put(name, merged.value().subList(at, at + count));
            at += count;
        }
        frame.carried = carried;
        return new Arrival(
                merged.state(),
                merged.value().subList(0, edges.getFirst().arrival.value().size()));
    }

    private void block(int index) {
        Arrival arrival = arrive(index);
        if (arrival == null) {
            return;
        }
        run.terms.budget().check();
        run.state = arrival.state();
        Block block = body.cfg().block(index);
        int at = 0;
        for (Instruction instruction : block.instructions()) {
            if (run.state.path().isZero()) {
                return;
            }
            run.instruction = instruction;
            run.fuel -= frame.machine.repeating > 0 ? 1 : 0;
            switch (instruction.operation()) {
                case Operation.Terminator terminator -> leave(block, instruction, terminator);
                case Operation.Phi phi -> {
                    int count = run.layout.lanes(phi.type()).size();
                    finish(
                            instruction,
                            Floats.passed(
                                    run,
                                    phi.flags(),
                                    phi.type(),
                                    arrival.value().subList(at, at + count)));
                    at += count;
                }
                case Operation.LandingPad _ ->
                    finish(
                            instruction,
                            arrival.value().subList(at, arrival.value().size()));
                default -> finish(instruction, Instructions.run(frame, instruction));
            }
        }
    }

    private void finish(Instruction instruction, List<Lane> value) {
        if (instruction.name() != null) {
            frame.define(instruction.name(), value);
        }
        if (frame.machine.traces()) {
            run.steps.add(new Run.Step(instruction, run.state.path(), value));
        }
    }

    private void leave(Block block, Instruction instruction, Operation.Terminator terminator) {
        switch (terminator) {
            case Operation.Return(Value value) -> {
                List<Lane> lanes = value == null ? List.of() : frame.use(value);
                returns.add(new Arrival(run.state, lanes));
                sent.add(-1);
                finish(instruction, List.of());
            }
            case Operation.Jump jump -> send(block, jump.target(), run.state);
            case Operation.Branch branch -> {
                Term condition = decided(branch.condition());
                finish(instruction, List.of());
                send(block, branch.ifTrue(), run.state.when(condition));
                send(block, branch.ifFalse(), run.state.when(condition.not()));
            }
            case Operation.Switch choice -> {
                Term value = decided(choice.value());
                finish(instruction, List.of());
                Map<String, List<Term>> ways = new LinkedHashMap<>();
                List<Term> all = new ArrayList<>();
                for (Operation.Case each : choice.cases()) {
                    all.add(value.eq(value.constant(each.value().value())));
                    ways.computeIfAbsent(each.target(), _ -> new ArrayList<>()).add(all.getLast());
                }
                ways.computeIfAbsent(choice.otherwise(), _ -> new ArrayList<>())
                        .add(run.terms.any(all).not());
                ways.forEach((target, conditions) -> send(block, target, run.state.when(run.terms.any(conditions))));
            }
            case Operation.IndirectBranch branch -> {
                Term address = decided(branch.address());
                Term listed = run.no();
                for (String target : new LinkedHashSet<>(branch.successors())) {
                    Term here = address.eq(
                            frame.machine.constants.blockAddress(body.function().name(), target, address.width()));
                    send(block, target, run.state.when(here.and(listed.not())));
                    listed = listed.or(here);
                }
                run.undefinedIf(listed.not(), "an indirect branch goes to no listed block");
            }
            case Operation.Unreachable _ -> run.undefinedIf(run.yes(), "unreachable is reached");
            case Operation.Invoke invoke -> invoke(block, instruction, invoke);
            case Operation.Resume resume -> {
                run.thrown.add(new Arrival(run.state, Exceptions.resumed(run, frame.use(resume.value()))));
                finish(instruction, List.of());
            }
            case Operation.CallBranch _ -> throw new Unsupported("callbr");
            case Operation.CatchSwitch _, Operation.PadReturn _ -> throw new Unsupported("funclets");
        }
    }

    private Term decided(Value condition) {
        Lane lane = frame.scalar(condition);
        if (!run.world.rules.branchingOnUndefIsUndefined()) {
            lane = run.undefs.fix(List.of(lane)).getFirst();
        }
        return run.defined(lane, "the condition of a branch").bits();
    }

    private void invoke(Block block, Instruction instruction, Operation.Invoke invoke) {
        List<Arrival> outer = run.thrown;
        List<Arrival> thrown = new ArrayList<>();
        run.thrown = thrown;
        Map<String, List<Lane>> before = frame.carried;
        finish(instruction, Calls.call(frame, instruction, invoke.site(), Set.of()));
        run.thrown = outer;
        send(block, invoke.normal(), run.state);
        frame.carried = before;
        if (!thrown.isEmpty()) {
            int target = body.cfg().index(invoke.unwind());
            Instruction pad = body.cfg()
                    .block(target)
                    .instructions()
                    .get(body.phis(target).size());
            Arrival caught = Exceptions.land(frame, pad, Arrival.merge(thrown));
            send(block, invoke.unwind(), caught.state(), caught.value());
        }
    }

    private void send(Block from, String to, State state) {
        send(from, to, state, List.of());
    }

    private void send(Block from, String to, State state, List<Lane> exception) {
        if (state.path().isZero()) {
            return;
        }
        int target = body.cfg().index(to);
        List<Lane> lanes = new ArrayList<>();
        for (Instruction instruction : body.phis(target)) {
            for (Operation.Incoming incoming : ((Operation.Phi) instruction.operation()).incoming()) {
                if (incoming.block().equals(from.label())) {
                    lanes.addAll(frame.use(incoming.value()));
                    break;
                }
            }
        }
        lanes.addAll(exception);
        sent.add(target);
        waiting.computeIfAbsent(target, _ -> new ArrayList<>()).add(new Edge(new Arrival(state, lanes), frame.carried));
    }
}
