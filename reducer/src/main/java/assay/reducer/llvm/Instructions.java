package assay.reducer.llvm;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import assay.reducer.Picks;
import assay.reducer.Reduction;
import assay.reducer.llvm.edit.Liveness;
import assay.reducer.llvm.edit.NewParameters;
import assay.reducer.llvm.edit.Rewrite;
import assay.reducer.llvm.edit.Role;
import assay.reducer.llvm.edit.Signatures;
import assay.reducer.llvm.edit.Uses;
import assay.reducer.llvm.edit.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Removes instructions whose results are used, and gives their users something else. */
enum Instructions implements Reduction<IrModule> {
    /** A new argument, which no pass can fold. What only the instruction used goes too. */
    TO_ARGUMENT,
    /** A constant. Its operands stay, since some bugs need dead code. */
    TO_CONSTANT,
    TO_FIRST_OPERAND,
    TO_LAST_OPERAND;

    @Override
    public IrModule apply(IrModule module, Picks picks) {
        Signatures signatures = new Signatures(module);
        return signatures.updateCalls(
                Rewrite.functions(module, function -> edit(function, signatures.canChange(function), picks)));
    }

    private IrFunction edit(IrFunction function, boolean takesArguments, Picks picks) {
        Map<String, Role> roles = Uses.roles(function);
        Set<String> reserved = Uses.reserved(function);
        NewParameters parameters = new NewParameters(function);
        Map<String, Value> replaced = new HashMap<>();
        for (Instruction instruction : function.instructions()) {
            String name = instruction.name();
            Operation operation = instruction.operation();
            Role role = roles.get(name);
            if (name == null || role == null || role == Role.FIXED || Liveness.isStructural(operation)) {
                continue;
            }
            Value value = switch (this) {
                case TO_ARGUMENT -> takesArguments ? parameters.add(operation.type()) : null;
                case TO_CONSTANT ->
                    Values.simplest(operation.type(), role == Role.ADDRESS && !takesArguments ? Role.FREE : role);
                case TO_FIRST_OPERAND, TO_LAST_OPERAND -> operand(operation, function, reserved);
            };
            if (value != null && picks.next()) {
                replaced.put(name, value);
            }
        }
        IrFunction edited = Rewrite.replace(function, replaced);
        return replaced.isEmpty() || this == TO_CONSTANT ? edited : parameters.addTo(Liveness.sweep(function, edited));
    }

    private @Nullable Value operand(Operation operation, IrFunction function, Set<String> reserved) {
        List<Value> operands = Operands.of(operation);
        List<Value> fitting = Lists.filter(
                operands.subList(Operands.site(operation) == null ? 0 : 1, operands.size()),
                operand -> operand.type().equals(operation.type())
                        && !(operand instanceof Value.Local local && reserved.contains(local.name())));
        if (operation instanceof Operation.Phi && operands.size() > 1) {
            // Other values need not dominate the phi's users.
            fitting = Lists.filter(
                    fitting, operand -> !(operand instanceof Value.Local local) || isFromEntry(function, local.name()));
        }
        return fitting.isEmpty() ? null : this == TO_FIRST_OPERAND ? fitting.getFirst() : fitting.getLast();
    }

    private static boolean isFromEntry(IrFunction function, String name) {
        return function.parameters().stream()
                        .anyMatch(parameter -> parameter.name().equals(name))
                || function.blocks().getFirst().instructions().stream()
                        .anyMatch(instruction ->
                                name.equals(instruction.name()) && !Liveness.isStructural(instruction.operation()));
    }
}
