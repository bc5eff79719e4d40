package assay.reducer.llvm.edit;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Walks over a module that rebuild it. */
public final class Rewrite {
    private Rewrite() {}

    public static IrModule symbols(IrModule module, UnaryOperator<Symbol> edit) {
        return module.withSymbols(Lists.map(List.copyOf(module.symbols().values()), edit));
    }

    /** Edits each function that has a body. */
    public static IrModule functions(IrModule module, UnaryOperator<IrFunction> edit) {
        return symbols(module, symbol -> symbol instanceof IrFunction f && f.isDefinition() ? edit.apply(f) : symbol);
    }

    /** Edits each instruction; null removes it. */
    public static IrModule instructions(IrModule module, Function<Instruction, @Nullable Instruction> edit) {
        return functions(module, function -> instructions(function, edit));
    }

    public static IrFunction instructions(IrFunction function, Function<Instruction, @Nullable Instruction> edit) {
        return function.withBlocks(Lists.map(function.blocks(), block -> {
            List<Instruction> kept = new ArrayList<>(block.instructions().size());
            for (Instruction instruction : block.instructions()) {
                Instruction edited = edit.apply(instruction);
                if (edited != null) {
                    kept.add(edited);
                }
            }
            return new Block(block.label(), kept);
        }));
    }

    public static IrModule operations(IrModule module, UnaryOperator<Operation> edit) {
        return instructions(module, instruction -> instruction.withOperation(edit.apply(instruction.operation())));
    }

    /** Edits each call, invoke and callbr. */
    public static IrModule sites(IrModule module, UnaryOperator<CallSite> edit) {
        return operations(
                module,
                operation -> Operands.site(operation) instanceof CallSite site
                        ? Operands.withSite(operation, edit.apply(site))
                        : operation);
    }

    /** Removes the named instructions, and gives their users the values instead. Those may be removed ones too. */
    public static IrFunction replace(IrFunction function, Map<String, Value> values) {
        if (values.isEmpty()) {
            return function;
        }
        return instructions(
                function,
                instruction -> instruction.name() != null && values.containsKey(instruction.name())
                        ? null
                        : instruction.withOperation(
                                Operands.map(instruction.operation(), value -> follow(value, values))));
    }

    private static Value follow(Value value, Map<String, Value> values) {
        Value at = value;
        for (int steps = 0;
                at instanceof Value.Local local && values.get(local.name()) instanceof Value next;
                steps++) {
            if (steps > values.size()) {
                // Values in unreachable code may define each other.
                return Value.zero(value.type());
            }
            at = next;
        }
        if (value instanceof Value.Local local && !at.equals(value)) {
            values.put(local.name(), at);
        }
        return at;
    }
}
