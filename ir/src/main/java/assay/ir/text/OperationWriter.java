package assay.ir.text;

import assay.ir.edit.Operands;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an operation, as an instruction or as a constant expression. */
final class OperationWriter {
    private final Output out;
    private final boolean constant;

    OperationWriter(Output out, boolean constant) {
        this.out = out;
        this.constant = constant;
    }

    void write(Operation operation) {
        switch (operation) {
            case Operation.Binary o -> pair(out.keyword(o.op()).flags(o.flags()), o.left(), o.right());
            case Operation.ICmp o ->
                pair(out.add("icmp").flags(o.flags()).add(' ').keyword(o.predicate()), o.left(), o.right());
            case Operation.FCmp o ->
                pair(out.add("fcmp").flags(o.flags()).add(' ').keyword(o.predicate()), o.left(), o.right());
            case Operation.Cast o -> plain(Keywords.of(o.op()), o).add(" to ").type(o.type());
            case Operation.Select o -> plain("select", o);
            case Operation.FNeg o -> plain("fneg", o);
            case Operation.Freeze o -> plain("freeze", o);
            case Operation.ExtractElement o -> plain("extractelement", o);
            case Operation.InsertElement o -> plain("insertelement", o);
            case Operation.ShuffleVector o -> plain("shufflevector", o);
            case Operation.ExtractValue o -> indices(plain("extractvalue", o), o.indices());
            case Operation.InsertValue o -> indices(plain("insertvalue", o), o.indices());
            case Operation.GetElementPtr o -> address(o);
            case Operation.Phi o -> phi(o);
            case Operation.Alloca o -> alloca(o);
            case Operation.Load o -> {
                out.add(o.atomicity() == null ? "load" : "load atomic")
                        .flags(o.flags())
                        .add(' ');
                out.type(o.type()).add(", ").typed(o.pointer());
                access(o.atomicity(), o.align());
            }
            case Operation.Store o -> {
                plain(o.atomicity() == null ? "store" : "store atomic", o);
                access(o.atomicity(), o.align());
            }
            case Operation.Fence o -> {
                out.add("fence");
                access(o.atomicity(), 0);
            }
            case Operation.CmpXchg o -> {
                plain("cmpxchg", o);
                access(o.atomicity(), 0);
                out.add(' ').add(o.failureOrdering());
                access(null, o.align());
            }
            case Operation.AtomicRmw o -> {
                out.add("atomicrmw")
                        .flags(o.flags())
                        .add(' ')
                        .add(o.op())
                        .add(' ')
                        .typed(Operands.of(o));
                access(o.atomicity(), o.align());
            }
            case Operation.VaArg o -> plain("va_arg", o).add(", ").type(o.type());
            case Operation.Call o -> ControlWriter.call(out, o);
            case Operation.LandingPad o -> ControlWriter.landingPad(out, o);
            case Operation.Pad o ->
                out.add(o.cleanup() ? "cleanuppad" : "catchpad")
                        .add(" within ")
                        .value(o.parent())
                        .add(" [")
                        .typed(o.arguments())
                        .add(']');
            case Operation.Terminator o -> ControlWriter.terminator(out, o);
        }
        if (constant) {
            out.add(')');
        }
    }

    private String opening() {
        return constant ? " (" : " ";
    }

    /** The keyword, the flags, and each operand after its type. */
    private Output plain(String keyword, Operation operation) {
        return out.add(keyword).flags(operation.flags()).add(opening()).typed(Operands.of(operation));
    }

    private void pair(Output started, Value left, Value right) {
        started.add(opening()).typed(left).add(", ");
        if (constant) {
            started.typed(right);
        } else {
            started.value(right);
        }
    }

    private static void indices(Output started, List<Integer> indices) {
        for (int index : indices) {
            started.add(", ").number(index);
        }
    }

    private void address(Operation.GetElementPtr address) {
        Operation.InRange inRange = address.inRange();
        out.add("getelementptr").flags(address.flags());
        if (inRange != null && inRange.index() < 0) {
            out.add(' ').add(inRange.text());
        }
        out.add(opening()).type(address.source()).add(", ").typed(address.base());
        for (int i = 0; i < address.indices().size(); i++) {
            out.add(inRange != null && inRange.index() == i ? ", inrange " : ", ")
                    .typed(address.indices().get(i));
        }
    }

    private void phi(Operation.Phi phi) {
        out.add("phi").flags(phi.flags()).add(' ').type(phi.type());
        for (int i = 0; i < phi.incoming().size(); i++) {
            Operation.Incoming incoming = phi.incoming().get(i);
            out.add(i == 0 ? " [ " : ", [ ")
                    .value(incoming.value())
                    .add(", ")
                    .local(incoming.block())
                    .add(" ]");
        }
    }

    private void alloca(Operation.Alloca alloca) {
        out.add("alloca").flags(alloca.flags()).add(' ').type(alloca.allocated());
        if (alloca.count() != null) {
            out.add(", ").typed(alloca.count());
        }
        access(null, alloca.align());
        if (alloca.type().addressSpace() != 0) {
            out.add(',').addressSpace(alloca.type().addressSpace(), 0);
        }
    }

    private void access(Operation.@Nullable Atomicity atomicity, long align) {
        if (atomicity != null) {
            if (atomicity.scope() != null) {
                out.add(" syncscope(").string(atomicity.scope()).add(')');
            }
            out.add(' ').add(atomicity.ordering());
        }
        if (align != 0) {
            out.add(", align ").number(align);
        }
    }
}
