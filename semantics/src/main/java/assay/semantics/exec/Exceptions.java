package assay.semantics.exec;

import assay.ir.llvm.Instruction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.text.Printer;
import assay.semantics.memory.Bytes;
import assay.semantics.memory.Effect;
import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Arrival;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.List;

/** An exception in flight is one lane: the pointer that a landing pad would get. */
final class Exceptions {
    private Exceptions() {}

    static List<Lane> raised(Run run, Term key) {
        return List.of(Effect.anyValue(run, Type.PTR, Marks.NONE, "exception", key)
                .getFirst()
                .withPoison(run.no()));
    }

    static List<Lane> resumed(Run run, List<Lane> value) {
        boolean usual = !value.isEmpty() && value.getFirst().width() == run.layout.width(Type.PTR);
        return usual ? List.of(run.undefs.fix(value).getFirst()) : run.poison(Type.PTR);
    }

    /** The part of an exception that enters a pad, with the pad's value. The rest unwinds further. */
    static Arrival land(Frame frame, Instruction instruction, Arrival thrown) {
        Run run = frame.run;
        if (!(instruction.operation() instanceof Operation.LandingPad pad)) {
            throw new Unsupported("funclets");
        }
        Lane exception = thrown.value().getFirst();
        Term enters = run.terms.bool(pad.cleanup());
        StringBuilder clauses = new StringBuilder();
        for (Operation.Clause clause : pad.clauses()) {
            String name = (clause.filter() ? "filter " : "catch ") + Printer.print(clause.value());
            clauses.append(' ').append(name);
            enters = enters.or(
                    clause.value() instanceof Value.Zero
                            ? run.yes()
                            : run.world.unknown(name, 1, Shape.USUAL, exception.bits()));
        }
        if (!enters.isOnes()) {
            run.thrown.add(new Arrival(thrown.state().when(enters.not()), thrown.value()));
        }
        run.state = thrown.state();
        run.doubtIf(
                run.terms.bool(pad.clauses().stream().anyMatch(clause -> !(clause.value() instanceof Value.Zero))),
                "which exceptions a clause matches is up to the personality");
        List<Lane> value = Lanes.map(
                Effect.anyValue(run, pad.type(), Marks.NONE, "selector for" + clauses, exception.bits()),
                lane -> lane.withPoison(run.no()));
        if (!value.isEmpty() && value.getFirst().width() == exception.width()) {
            value.set(
                    0, Bytes.typed(run, exception, run.layout.lanes(pad.type()).getFirst()));
        }
        return new Arrival(thrown.state().when(enters), value);
    }
}
