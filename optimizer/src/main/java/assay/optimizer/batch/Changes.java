package assay.optimizer.batch;

import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells the functions that a compiler altered from those that it only spelled differently. */
public final class Changes {
    private static final int METADATA_DEPTH = 3;

    private final IrModule source;
    private final IrModule target;
    private final Callers callers;

    public Changes(IrModule source, IrModule target) {
        this.source = source;
        this.target = target;
        callers = new Callers(source);
    }

    /** Whether the function, or a definition that it leads to, differs or has gone. */
    public boolean affect(String function) {
        return callers.reach(List.of(function)).stream().anyMatch(reached -> rewrite(reached.name()));
    }

    /** Whether the function's own text differs or has gone. */
    public boolean rewrite(String function) {
        return !(source.function(function) instanceof IrFunction before
                && target.function(function) instanceof IrFunction after
                && same(before, after));
    }

    private boolean same(IrFunction before, IrFunction after) {
        if (before.blocks().size() != after.blocks().size()
                || !header(source, before).equals(header(target, after))) {
            return false;
        }
        for (int i = 0; i < before.blocks().size(); i++) {
            List<Instruction> left = before.blocks().get(i).instructions();
            List<Instruction> right = after.blocks().get(i).instructions();
            if (left.size() != right.size()
                    || !before.blocks()
                            .get(i)
                            .label()
                            .equals(after.blocks().get(i).label())) {
                return false;
            }
            for (int j = 0; j < left.size(); j++) {
                if (!plain(source, left.get(j)).equals(plain(target, right.get(j)))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static List<Object> header(IrModule module, IrFunction function) {
        return List.of(
                function.signature(),
                Set.copyOf(module.expand(function.attributes())),
                Set.copyOf(function.resultAttributes()),
                Lists.map(
                        function.parameters(),
                        parameter -> List.of(parameter.name(), Set.copyOf(parameter.attributes()))));
    }

    private static List<Object> plain(IrModule module, Instruction instruction) {
        Operation operation = Operands.map(instruction.operation(), Changes::plain);
        CallSite site = Operands.site(operation);
        if (site != null) {
            operation = Operands.withSite(
                    operation,
                    site.withAttributes(sorted(module.expand(site.attributes())))
                            .withResultAttributes(sorted(site.resultAttributes()))
                            .withArguments(Lists.map(
                                    site.arguments(),
                                    one -> new CallSite.Argument(sorted(one.attributes()), one.value()))));
        }
        Map<String, Object> metadata = new HashMap<>();
        instruction.metadata().forEach(one -> metadata.put(one.kind(), plain(module, one.value(), METADATA_DEPTH)));
        return List.of(String.valueOf(instruction.name()), operation, metadata);
    }

    private static List<Attribute> sorted(List<Attribute> attributes) {
        return attributes.stream().sorted(Comparator.comparing(Attribute::name)).toList();
    }

    /** Nodes are numbered afresh in each module, and may hold themselves. */
    private static Object plain(IrModule module, Metadata metadata, int depth) {
        return switch (module.resolve(metadata)) {
            case Metadata.Tuple tuple ->
                depth == 0 ? "" : Lists.map(tuple.elements(), one -> plain(module, one, depth - 1));
            case Metadata.Node node -> node.kind();
            case Metadata leaf -> leaf;
        };
    }

    /** A constant whose elements are all alike has several spellings. */
    private static Value plain(Value value) {
        List<Value> elements = switch (value) {
            case Value.Splat splat -> List.of(splat.element());
            case Value.Aggregate aggregate -> aggregate.elements();
            default -> List.of();
        };
        if (elements.isEmpty() || !elements.stream().allMatch(elements.getFirst()::equals)) {
            return value;
        }
        return switch (elements.getFirst()) {
            case Value.Undef _ -> new Value.Undef(value.type());
            case Value.Poison _ -> new Value.Poison(value.type());
            case Value one when one.equals(Value.zero(one.type())) -> new Value.Zero(value.type());
            case Value one -> value.type() instanceof Type.Vector vector ? new Value.Splat(vector, one) : value;
        };
    }
}
