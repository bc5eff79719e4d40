package assay.semantics.ops;

import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Type;
import assay.semantics.model.Lane;
import assay.semantics.model.Unsupported;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Set;

/**
 * A call whose arguments have been evaluated.
 *
 * @param callee its name, or empty if it is indirect
 */
public record Invocation(Run run, String callee, CallSite site, Set<Flag> flags, List<List<Lane>> arguments) {
    public List<Lane> argument(int index) {
        if (index >= arguments.size()) {
            throw new Unsupported("@" + callee + " with " + arguments.size() + " arguments");
        }
        return arguments.get(index);
    }

    public Lane scalar(int index) {
        return argument(index).getFirst();
    }

    /** An argument that must be neither poison nor undef. */
    public Lane defined(int index) {
        return run.defined(scalar(index), "an argument of @" + callee);
    }

    /** An argument that must be a constant. */
    public long immediate(int index) {
        Term bits = scalar(index).bits();
        if (!bits.isConstant()) {
            throw new Unsupported("@" + callee + " with a variable where a constant belongs");
        }
        return bits.value().longValue();
    }

    public Type type(int index) {
        return site.arguments().get(index).value().type();
    }

    /** The address space of a pointer argument. */
    public int space(int index) {
        if (type(index).scalar() instanceof Type.Pointer pointer) {
            return pointer.addressSpace();
        }
        throw new Unsupported("@" + callee + " with a number where a pointer belongs");
    }

    public Type result() {
        return site.signature().result();
    }

    public int resultWidth() {
        return run.layout.width(result().scalar());
    }

    public Invocation withArguments(List<List<Lane>> changed) {
        return new Invocation(run, callee, site, flags, changed);
    }
}
