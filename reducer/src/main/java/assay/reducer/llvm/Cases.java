package assay.reducer.llvm;

import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Edges;
import assay.reducer.llvm.edit.Rewrite;
import java.util.List;

/** Removes the cases of a switch, and the clauses of a landing pad. */
final class Cases implements Reduction<IrModule> {
    @Override
    public IrModule apply(IrModule module, Picks picks) {
        return Rewrite.functions(module, function -> {
            IrFunction edited = Rewrite.instructions(function, instruction -> edit(instruction, picks));
            return edited.equals(function) ? function : Edges.repair(edited);
        });
    }

    private static Instruction edit(Instruction instruction, Picks picks) {
        if (instruction.operation() instanceof Operation.Switch choice) {
            List<Operation.Case> cases = picks.remove(choice.cases());
            if (cases.size() < choice.cases().size()) {
                return new Instruction(null, new Operation.Switch(choice.value(), choice.otherwise(), cases));
            }
        } else if (instruction.operation() instanceof Operation.LandingPad pad) {
            List<Operation.Clause> clauses = picks.remove(pad.clauses());
            return instruction.withOperation(
                    new Operation.LandingPad(pad.type(), pad.cleanup() || clauses.isEmpty(), clauses));
        }
        return instruction;
    }
}
