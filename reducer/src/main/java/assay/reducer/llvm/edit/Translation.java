package assay.reducer.llvm.edit;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.Alias;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Names;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Property;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Carries a whole module over to other types and other names of symbols. */
public final class Translation {
    private final ValueTranslation values;

    private Translation(ValueTranslation values) {
        this.values = values;
    }

    /**
     * Null if the result would not be valid.
     *
     * @param change applied to each type after its parts
     */
    public static @Nullable IrModule of(IrModule original, UnaryOperator<Type> change, UnaryOperator<String> names) {
        IrModule module = Intrinsics.declareMissing(original);
        ValueTranslation types = new ValueTranslation(change, names);
        Map<String, String> intrinsics = new HashMap<>();
        for (Symbol symbol : module.symbols().values()) {
            if (Names.isIntrinsic(symbol.name())
                    && !types.type(symbol.valueType()).equals(symbol.valueType())) {
                String renamed = symbol instanceof IrFunction f
                        ? GenericIntrinsics.renamed(f.name(), f.signature(), (Type.Signature) types.type(f.signature()))
                        : null;
                if (renamed == null) {
                    return null;
                }
                intrinsics.put(symbol.name(), renamed);
            }
        }
        Translation translation =
                new Translation(new ValueTranslation(change, name -> intrinsics.getOrDefault(name, names.apply(name))));
        Map<String, Type> bodies = new LinkedHashMap<>();
        module.types()
                .forEach((name, body) ->
                        bodies.put(((Type.Named) types.type(new Type.Named(name))).name(), types.type(body)));
        IrModule translated = Rewrite.symbols(module, translation::symbol);
        return Finish.ifWellTyped(new IrModule(
                module.dataLayout(),
                module.triple(),
                module.header(),
                bodies,
                module.comdats(),
                translated.symbols(),
                module.attributeGroups(),
                module.namedMetadata(),
                module.metadata()));
    }

    private Symbol symbol(Symbol symbol) {
        String name = values.names().apply(symbol.name());
        Type type = values.type(symbol.valueType());
        List<Property> properties = Lists.map(
                symbol.properties(),
                property -> property instanceof Property.Operand o
                        ? new Property.Operand(o.keyword(), values.value(o.value()))
                        : property);
        return switch (symbol) {
            case IrFunction function -> function(function).withName(name).withProperties(properties);
            case Alias a ->
                new Alias(name, a.qualifiers(), a.ifunc(), type, values.value(a.target()), properties, a.metadata());
            case GlobalVariable v ->
                new GlobalVariable(
                        name,
                        v.qualifiers(),
                        ((Type.Pointer) values.type(new Type.Pointer(v.addressSpace(), null))).addressSpace(),
                        v.externallyInitialized(),
                        v.constant(),
                        type,
                        v.initializer() == null ? null : values.value(v.initializer()),
                        v.align(),
                        properties,
                        v.metadata(),
                        v.attributes());
        };
    }

    private IrFunction function(IrFunction function) {
        Map<String, Value> idle = new HashMap<>();
        IrFunction translated = Rewrite.instructions(function, instruction -> {
            Operation operation = values.operation(instruction.operation());
            if (ValueTranslation.isIdle(operation)) {
                idle.put(
                        requireNonNull(instruction.name()),
                        Operands.of(operation).getFirst());
            }
            boolean sameType = operation.type().equals(instruction.operation().type());
            return instruction
                    .withOperation(operation)
                    .withMetadata(Lists.filter(
                            instruction.metadata(),
                            attached -> sameType || !attached.kind().equals("range")));
        });
        return Rewrite.replace(translated, idle)
                .withResult(values.type(function.result()))
                .withResultAttributes(values.attributes(function.resultAttributes()))
                .withParameters(Lists.map(
                        function.parameters(),
                        p -> new IrFunction.Parameter(
                                values.type(p.type()),
                                values.attributes(p.attributes(), p.type(), function.result()),
                                p.name())));
    }
}
