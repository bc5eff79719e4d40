package assay.reducer.llvm;

import static java.util.Objects.requireNonNullElse;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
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

/** Replaces one use of a value with something plainer. */
enum Inputs implements Reduction<IrModule> {
    /** For a result, a global, undef, poison or a constant expression. */
    TO_NEW_ARGUMENT,
    /** The first argument of the same type. */
    TO_FIRST_ARGUMENT,
    /** An operand of the instruction that made it. */
    TO_EARLIER_VALUE,
    TO_ZERO,
    TO_ONE;

    @Override
    public IrModule apply(IrModule module, Picks picks) {
        Signatures signatures = new Signatures(module);
        return signatures.updateCalls(Rewrite.functions(
                module,
                function ->
                        this == TO_NEW_ARGUMENT && !signatures.canChange(function) ? function : edit(function, picks)));
    }

    private IrFunction edit(IrFunction function, Picks picks) {
        NewParameters parameters = new NewParameters(function);
        Set<String> reserved = Uses.reserved(function);
        Map<String, Operation> definitions = new HashMap<>();
        function.instructions().forEach(i -> definitions.put(requireNonNullElse(i.name(), ""), i.operation()));
        IrFunction edited = Uses.rewrite(function, (value, role) -> {
            if (role == Role.MASK || isLiteral(value)) {
                return value;
            }
            Operation definition = value instanceof Value.Local local ? definitions.get(local.name()) : null;
            Value other = switch (this) {
                case TO_NEW_ARGUMENT ->
                    value instanceof Value.Local && definition == null ? null : parameters.add(value.type());
                case TO_FIRST_ARGUMENT ->
                    first(
                            Lists.map(function.parameters(), p -> new Value.Local(p.type(), p.name())),
                            value.type(),
                            reserved);
                case TO_EARLIER_VALUE ->
                    definition == null || definition instanceof Operation.Phi
                            ? null
                            : first(Operands.of(definition), value.type(), reserved);
                case TO_ZERO -> role == Role.FREE ? Value.zero(value.type()) : null;
                case TO_ONE -> Values.one(value.type());
            };
            return other != null && !other.equals(value) && picks.next() ? other : value;
        });
        return edited.equals(function) ? function : parameters.addTo(Liveness.sweep(function, edited));
    }

    private static @Nullable Value first(List<Value> values, Type type, Set<String> reserved) {
        for (Value value : values) {
            if (value instanceof Value.Local local && local.type().equals(type) && !reserved.contains(local.name())) {
                return value;
            }
        }
        return null;
    }

    /** These are left to {@link Constants}, or the two would undo each other. */
    private static boolean isLiteral(Value value) {
        return value instanceof Value.Int
                || value instanceof Value.Floating
                || value instanceof Value.Zero
                || value instanceof Value.Aggregate
                || value instanceof Value.Splat
                || value instanceof Value.Bytes;
    }
}
