package assay.semantics.exec;

import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.Operation;
import assay.semantics.model.Lane;
import java.util.List;
import java.util.Set;

/** Variable arguments. How a target lays them out is not modelled, so each step through them is an unknown call. */
final class Variadics {
    private Variadics() {}

    static List<Lane> next(Frame frame, Operation.VaArg next) {
        CallSite site = CallSite.of(next.type(), "llvm.va_arg", List.of(next.list()));
        return Calls.call(frame, new Instruction(null, next), site, Set.of());
    }
}
