package assay.semantics.check;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.semantics.model.Attributes;
import assay.semantics.model.Program;
import assay.semantics.model.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells where undef arguments need no check of their own. If the target looks at each just once, it behaves as it does
 * on some plain value, and a source that freezes nothing can take that same value at each of its uses.
 */
final class UndefArguments {
    private static final Pattern PURE = Pattern.compile(
            "llvm\\.(abs|ct(pop|lz|tz)|bitreverse|bswap|fsh[lr]|[su](min|max|cmp)|[su](add|sub|mul|shl)\\.(sat|with\\.overflow)|vector\\.reduce\\.(add|mul|and|or|xor|[su]min|[su]max))");

    private UndefArguments() {}

    static boolean matter(Program source, Program target, Rules rules) {
        List<IrFunction.Parameter> given = source.function().parameters();
        Set<String> varying = new HashSet<>();
        boolean plain = rules.branchingOnUndefIsUndefined();
        for (int i = 0; i < given.size(); i++) {
            if (!Arguments.isDefined(given.get(i))) {
                IrFunction.Parameter own = target.function().parameters().get(i);
                varying.add(own.name());
                plain &= own.type().scalar() instanceof Type.Int && isLenient(own.attributes());
            }
        }
        return !varying.isEmpty()
                && !(plain
                        && source.function().instructions().stream().allMatch(one -> choosesNothing(one.operation()))
                        && looksOnce(target.function(), varying));
    }

    private static boolean choosesNothing(Operation operation) {
        return isPure(operation)
                || switch (operation) {
                    case Operation.Binary binary -> !binary.op().isFloating();
                    case Operation.Call call -> "llvm.assume".equals(Intrinsics.called(call.site()));
                    case Operation.Return _,
                            Operation.Jump _,
                            Operation.Branch _,
                            Operation.Switch _,
                            Operation.Unreachable _ -> true;
                    case Operation.Phi phi -> phi.flags().isEmpty();
                    default -> false;
                };
    }

    /** Whether each value that may vary has at most one use, which cannot be undefined behaviour. */
    private static boolean looksOnce(IrFunction function, Set<String> varying) {
        Set<String> used = new HashSet<>();
        Set<String> passed = new HashSet<>();
        for (Block block : function.blocks()) {
            passed.add(block.label());
            for (Instruction instruction : block.instructions()) {
                Operation operation = instruction.operation();
                // Where all edges lead down the text, nothing runs twice and each definition is met before its uses.
                if (operation instanceof Operation.Terminator end
                        && end.successors().stream().anyMatch(passed::contains)) {
                    return false;
                }
                for (Value operand : Operands.of(operation)) {
                    if (operand instanceof Value.Local local && varying.contains(local.name())) {
                        if (!used.add(local.name()) || !tolerates(function, instruction)) {
                            return false;
                        }
                        if (instruction.name() != null && !(operation instanceof Operation.Freeze)) {
                            varying.add(instruction.name());
                        }
                    }
                }
            }
        }
        return function.parameters().stream()
                .noneMatch(parameter -> Attributes.has(parameter.attributes(), "returned"));
    }

    private static boolean tolerates(IrFunction function, Instruction instruction) {
        return instruction.metadata().isEmpty()
                && switch (instruction.operation()) {
                    case Operation.Return _ -> isLenient(function.resultAttributes());
                    case Operation.Freeze _, Operation.Phi _ -> true;
                    case Operation other -> isPure(other);
                };
    }

    /** An operation on integers that is defined for all operands, and leaves nothing open. */
    private static boolean isPure(Operation operation) {
        return switch (operation) {
            case Operation.Binary binary ->
                switch (binary.op()) {
                    case ADD, SUB, MUL, AND, OR, XOR, SHL, LSHR, ASHR -> true;
                    default -> false;
                };
            case Operation.ICmp compare -> isInteger(compare.left().type());
            case Operation.Cast cast ->
                isInteger(cast.type()) && isInteger(cast.value().type());
            case Operation.Select _,
                    Operation.ExtractElement _,
                    Operation.InsertElement _,
                    Operation.ShuffleVector _,
                    Operation.ExtractValue _ -> isInteger(operation.type());
            case Operation.Call(Set<Flag> _, CallSite site) ->
                Intrinsics.called(site) instanceof String name
                        && PURE.matcher(Intrinsics.baseName(name)).matches()
                        && site.bundles().isEmpty()
                        && isLenient(site.resultAttributes())
                        && site.arguments().stream().allMatch(argument -> isLenient(argument.attributes()));
            default -> false;
        };
    }

    private static boolean isInteger(Type type) {
        return type.scalar() instanceof Type.Int;
    }

    private static boolean isLenient(List<Attribute> attributes) {
        return attributes.stream()
                .allMatch(attribute ->
                        attribute instanceof Attribute.Range || attribute.name().endsWith("ext"));
    }
}
