package assay.semantics.exec;

import assay.ir.llvm.CastOp;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.memory.Aliasing;
import assay.semantics.memory.Escapes;
import assay.semantics.memory.SpaceCasts;
import assay.semantics.model.Attributes;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Origin;
import assay.semantics.model.Program;
import assay.semantics.model.Side;
import assay.semantics.state.Arrival;
import assay.semantics.state.Event;
import assay.semantics.state.Local;
import assay.semantics.state.Run;
import assay.semantics.state.State;
import assay.semantics.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs one side's function from its arguments to its ends. */
public final class Machine {
    final Run run;
    final Constants constants;
    /** The calls whose bodies are running. */
    final List<Active> active = new ArrayList<>();
    /** How many loops and recursions the current instruction is in. */
    int repeating;
    /** How many loops have been cut for induction. */
    int cuts;

    private final Map<String, Body> bodies = new HashMap<>();

    record Active(String function, Term path) {}

    public Machine(Run run) {
        this.run = run;
        this.constants = new Constants(run);
    }

    /** The lanes of a constant. */
    public List<Lane> evaluate(Value constant) {
        return constants.evaluate(constant);
    }

    /** Ends each path with an event, and gives the result. The run is left in the state in which it returns. */
    public List<Lane> execute(List<List<Lane>> arguments) {
        IrFunction function = run.world.program(run.side).function();
        Contract contract = Contract.of(run.module, function);
        run.doubtIf(
                run.terms.bool(!run.undefs.isConcrete() && Library.isKnown(function, contract)),
                "LLVM takes the function for the library's own @" + function.name());
        for (int i = 0; function.convention().endsWith("_kernel") && i < arguments.size(); i++) {
            SpaceCasts.fromHost(run, function.parameters().get(i).type(), arguments.get(i));
        }
        List<Type> types = function.signature().parameters();
        List<Lane> value = contract.perform(run, "the function", types, function.result(), arguments, false, given -> {
            exposeAsTheSource(given);
            return call(function, given);
        });
        Aliasing.checkMetadata(run);
        State returned = run.state;
        if (!run.halts.isEmpty()) {
            run.state = Arrival.merge(run.halts).state();
            run.events.add(run.event(Event.HALT, run.state.position(), List.of(), _ -> run.no()));
        }
        if (!run.thrown.isEmpty()) {
            Arrival thrown = Arrival.merge(run.thrown);
            run.state = thrown.state();
            end(Event.UNWIND, thrown.value());
        }
        run.state = returned;
        end(Event.RETURN, value);
        checkGains(contract, value);
        return value;
    }

    /** A target that drops an unused {@code ptrtoint} does not take away what a callee could have reached by it. */
    private void exposeAsTheSource(List<List<Lane>> arguments) {
        if (run.side == Side.TARGET
                && !run.undefs.isConcrete()
                && run.world.program(Side.SOURCE).function().instructions().stream()
                        .anyMatch(instruction -> instruction.operation() instanceof Operation.Cast cast
                                && cast.op() == CastOp.PTRTOINT)) {
            arguments.forEach(
                    value -> value.forEach(lane -> run.heap.exposed = run.heap.exposed.with(lane.via(), run.yes())));
        }
    }

    private void end(String kind, List<Lane> value) {
        if (run.state.path().isZero()) {
            return;
        }
        Marks returned = Escapes.marks(run, value);
        State state = run.state;
        Marks visible = Escapes.visible(run, returned).with(returned, run.yes());
        run.heap.show(visible);
        run.events.add(run.event(
                kind,
                state.position(),
                value,
                place -> Escapes.reaches(run, visible, place.object()).and(state.isAlive(place.object()))));
    }

    /** The promises of the target that only show in its callers. */
    private void checkGains(Contract contract, List<Lane> value) {
        Program source = run.world.program(Side.SOURCE);
        if (run.side == Side.SOURCE) {
            return;
        }
        if (Attributes.has(contract.result(), "noalias")
                && !Attributes.has(source.function().resultAttributes(), "noalias")) {
            Lane pointer = value.getFirst();
            Term fresh = run.heap
                    .is(pointer.object(), local -> local.kind() == Local.Kind.HEAP)
                    .and(Escapes.reaches(run, Escapes.visible(run, Marks.NONE), pointer.object())
                            .not());
            run.suspectIf(
                    fresh.or(pointer.poison())
                            .or(pointer.object().eq(Origin.NONE))
                            .not(),
                    "the noalias result may not be a new allocation");
        }
        for (String attribute : List.of("speculatable", "nocallback", "nocreateundeforpoison")) {
            if (contract.has(attribute) && !source.has(attribute)) {
                run.suspectWhere(run.yes(), "the target adds " + attribute + ", which is not modelled");
            }
        }
    }

    List<Lane> call(IrFunction function, List<List<Lane>> arguments) {
        active.add(new Active(function.name(), run.state.path()));
        List<Lane> value = Walker.call(this, function, arguments);
        active.removeLast();
        return value;
    }

    Body body(IrFunction function) {
        return bodies.computeIfAbsent(function.name(), _ -> Body.of(function));
    }

    /** Only the outermost call is shown in a counterexample. */
    boolean traces() {
        return active.size() == 1 && !run.undefs.isConcrete();
    }
}
