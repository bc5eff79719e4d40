package assay.semantics.exec;

import assay.ir.edit.Operands;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Names;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.model.Attributes;
import assay.semantics.model.Effects;
import assay.semantics.model.Lane;
import assay.semantics.model.Origin;
import assay.semantics.model.Unsupported;
import assay.semantics.state.Cut;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What the text of a loop shows that it may change. */
final class Footprint {
    private final Frame frame;
    private final Map<String, Instruction> inside = new HashMap<>();
    private final Set<Term> objects = new LinkedHashSet<>();
    private int reach = Cut.NAMED;
    private boolean calls;

    Footprint(Frame frame, Loops.Loop loop) {
        this.frame = frame;
        List<Instruction> instructions = instructions(frame, loop);
        instructions.forEach(instruction -> inside.put(instruction.name(), instruction));
        instructions.forEach(this::note);
    }

    private static List<Instruction> instructions(Frame frame, Loops.Loop loop) {
        return loop.blocks().stream()
                .mapToObj(frame.body.cfg()::block)
                .flatMap(block -> block.instructions().stream())
                .toList();
    }

    /** Whether it is undefined for a loop to go on for ever with no side effect. */
    static boolean mustEnd(Frame frame, Loops.Loop loop) {
        IrModule module = frame.run.module;
        return frame.run.promises.getLast().has("mustprogress")
                || frame.run.promises.stream().anyMatch(promise -> promise.has("willreturn"))
                || instructions(frame, loop).stream()
                        .filter(instruction -> instruction.operation() instanceof Operation.Terminator end
                                && end.successors()
                                        .contains(frame.body
                                                .cfg()
                                                .block(loop.head())
                                                .label()))
                        .flatMap(instruction -> instruction.metadata().stream())
                        .anyMatch(attachment -> attachment.kind().equals("llvm.loop")
                                && module.resolve(attachment.value()) instanceof Metadata.Tuple hints
                                && hints.elements().stream()
                                        .anyMatch(hint -> module.resolve(hint) instanceof Metadata.Tuple named
                                                && named.elements()
                                                        .contains(new Metadata.Text("llvm.loop.mustprogress"))));
    }

    Set<Term> objects() {
        return objects;
    }

    int reach() {
        return reach;
    }

    boolean calls() {
        return calls;
    }

    private void note(Instruction instruction) {
        Run run = frame.run;
        CallSite site = Operands.site(instruction.operation());
        switch (instruction.operation()) {
            case Operation.Alloca _ -> throw new Unsupported("induction over a loop that allocates");
            case Operation.Store store
            when store.atomicity() == null && !holdsPointers(store.value().type()) -> write(store.pointer());
            case Operation.Load load when load.atomicity() == null -> {}
            case Operation.Cast cast
            when cast.op() == CastOp.PTRTOINT && !run.heap.locals().isEmpty() -> reach = Cut.ANYWHERE;
            case Operation.Store _,
                    Operation.Load _,
                    Operation.Fence _,
                    Operation.CmpXchg _,
                    Operation.AtomicRmw _,
                    Operation.VaArg _ -> reach = Cut.ANYWHERE;
            default -> {
                if (site != null) {
                    call(site);
                }
            }
        }
    }

    private boolean holdsPointers(Type type) {
        return frame.run.layout.lanes(type).stream().anyMatch(Type.Pointer.class::isInstance);
    }

    private void call(CallSite site) {
        String name = site.callee() instanceof Value.Global global ? global.name() : "";
        boolean pointers = site.arguments().stream()
                .anyMatch(argument -> argument.value().type().scalar() instanceof Type.Pointer);
        Contract contract =
                Contract.of(frame.run.module, site).and(Contract.of(frame.run.module, frame.run.module.function(name)));
        if (Attributes.has(contract.result(), "noalias")
                || name.matches("(m|c|re)alloc|_Zn.*|llvm\\.stack(save|restore).*")) {
            throw new Unsupported("induction over a loop that allocates");
        }
        if (!(Names.isIntrinsic(name) && !pointers && Builtins.intrinsic(name) != null)
                && !name.startsWith("llvm.dbg.")
                && !Effects.of(contract.function()).isReadOnly()) {
            calls = true;
            reach = Math.max(reach, pointers ? Cut.ANYWHERE : Cut.VISIBLE);
        }
    }

    private void write(Value pointer) {
        Set<Value> roots = new HashSet<>();
        if (!trace(pointer, roots, new HashSet<>())) {
            reach = Cut.ANYWHERE;
        }
        for (Value root : roots) {
            List<Lane> lanes = frame.peek(root);
            Term object = lanes == null
                    ? null
                    : frame.run.undefs.settle(lanes.getFirst()).object();
            if (object == null || !object.eq(Origin.WILD).isZero() || object.has(frame.run.side.choice())) {
                reach = Cut.ANYWHERE;
            } else {
                objects.add(object);
            }
        }
    }

    /** Whether all that a pointer phi ever holds is derived from the one value that it starts with. */
    boolean staysInItsObject(Instruction phi) {
        Set<Value> roots = new HashSet<>();
        Set<String> seen = new HashSet<>();
        boolean traced =
                trace(new Value.Local(phi.operation().type(), Objects.requireNonNull(phi.name())), roots, seen);
        return traced && roots.size() == 1;
    }

    /** Collects the values from outside the loop that a pointer is derived from. False if there are others. */
    private boolean trace(Value pointer, Set<Value> roots, Set<String> seen) {
        Instruction definition = pointer instanceof Value.Local local ? inside.get(local.name()) : null;
        if (definition == null) {
            roots.add(pointer);
            return true;
        }
        return !seen.add(Objects.requireNonNull(definition.name()))
                || switch (definition.operation()) {
                    case Operation.GetElementPtr address -> trace(address.base(), roots, seen);
                    case Operation.Phi phi ->
                        phi.incoming().stream().allMatch(incoming -> trace(incoming.value(), roots, seen));
                    case Operation.Select select ->
                        trace(select.ifTrue(), roots, seen) && trace(select.ifFalse(), roots, seen);
                    default -> false;
                };
    }
}
