package assay.reducer.llvm;

import assay.ir.edit.Flags;
import assay.ir.llvm.Flag;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Rewrite;
import java.util.EnumSet;
import java.util.Set;

/** Removes the flags, atomic orderings and tail markers of instructions. */
final class Modifiers implements Reduction<IrModule> {
    @Override
    public IrModule apply(IrModule module, Picks picks) {
        return Rewrite.operations(module, operation -> plain(withoutFlags(operation, picks), picks));
    }

    private static Operation withoutFlags(Operation operation, Picks picks) {
        Set<Flag> kept = EnumSet.noneOf(Flag.class);
        for (Flag flag : Flag.values()) {
            boolean required = flag == Flag.INALLOCA || flag == Flag.SWIFTERROR;
            if (operation.flags().contains(flag) && (required || !picks.next())) {
                kept.add(flag);
            }
        }
        return kept.size() == operation.flags().size() ? operation : Flags.with(operation, kept);
    }

    private static Operation plain(Operation operation, Picks picks) {
        return switch (operation) {
            case Operation.Load o
            when o.atomicity() != null && picks.next() ->
                new Operation.Load(o.flags(), o.type(), o.pointer(), o.align(), null);
            case Operation.Store o
            when o.atomicity() != null && picks.next() ->
                new Operation.Store(o.flags(), o.value(), o.pointer(), o.align(), null);
            case Operation.AtomicRmw o ->
                new Operation.AtomicRmw(
                        o.flags(), o.op(), o.pointer(), o.value(), weakest(o.atomicity(), picks), o.align());
            case Operation.Alloca o
            when o.count() != null && picks.next() ->
                new Operation.Alloca(o.flags(), o.type(), o.allocated(), null, o.align());
            case Operation.CmpXchg o -> {
                Operation.Atomicity atomicity = weakest(o.atomicity(), picks);
                String onFailure = atomicity.equals(o.atomicity()) ? o.failureOrdering() : atomicity.ordering();
                yield new Operation.CmpXchg(
                        o.flags(), o.pointer(), o.expected(), o.replacement(), atomicity, onFailure, o.align());
            }
            default -> operation;
        };
    }

    private static Operation.Atomicity weakest(Operation.Atomicity atomicity, Picks picks) {
        Operation.Atomicity weakest = new Operation.Atomicity("monotonic", null);
        return !atomicity.equals(weakest) && picks.next() ? weakest : atomicity;
    }
}
