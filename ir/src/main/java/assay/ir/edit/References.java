package assay.ir.edit;

import assay.ir.llvm.Alias;
import assay.ir.llvm.Attribute;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.GlobalVariable;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Property;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Everything at the top level of a module that some symbols refer to, directly or through others. */
public final class References {
    final Set<String> symbols = new HashSet<>();
    final Set<String> types = new HashSet<>();
    final Set<String> comdats = new HashSet<>();
    final Set<String> groups = new HashSet<>();
    final Set<Integer> nodes = new HashSet<>();

    private final Set<String> addressTaken = new HashSet<>();
    private final Set<Value.BlockAddress> blockAddresses = new HashSet<>();
    private final IrModule module;
    private boolean typedPointers;

    /** Symbols, types and nodes still to be visited: chains of them can be longer than the stack is deep. */
    private final Deque<Runnable> pending = new ArrayDeque<>();

    public References(IrModule module, Collection<String> roots) {
        this.module = module;
        roots.forEach(this::symbol);
        module.namedMetadata().values().forEach(elements -> elements.forEach(this::metadata));
        while (!pending.isEmpty()) {
            pending.pop().run();
        }
    }

    /** The symbols that are used other than by being called. */
    public Set<String> addressTaken() {
        return addressTaken;
    }

    public boolean hasTypedPointers() {
        return typedPointers;
    }

    public Set<Value.BlockAddress> blockAddresses() {
        return blockAddresses;
    }

    private void symbol(String name) {
        Symbol symbol = module.symbols().get(name);
        if (symbol != null && symbols.add(name)) {
            pending.push(() -> visit(symbol));
        }
    }

    private void visit(Symbol symbol) {
        type(symbol.valueType());
        attachments(symbol.metadata());
        for (Property property : symbol.properties()) {
            switch (property) {
                case Property.Comdat comdat -> comdats.add(comdat.name());
                case Property.Operand operand -> value(operand.value());
                case Property.Text _ -> {}
            }
        }
        switch (symbol) {
            case Alias alias -> value(alias.target());
            case GlobalVariable variable -> {
                attributes(variable.attributes());
                if (variable.initializer() != null) {
                    value(variable.initializer());
                }
            }
            case IrFunction function -> {
                attributes(function.attributes());
                attributes(function.resultAttributes());
                function.parameters().forEach(parameter -> attributes(parameter.attributes()));
                function.blocks().forEach(block -> block.instructions().forEach(this::instruction));
            }
        }
    }

    private void instruction(Instruction instruction) {
        operation(instruction.operation());
        attachments(instruction.metadata());
        instruction.records().forEach(record -> record.operands().forEach(this::metadata));
    }

    private void operation(Operation operation) {
        type(operation.type());
        List<Value> operands = Operands.of(operation);
        CallSite site = Operands.site(operation);
        if (site != null && site.callee() instanceof Value.Global callee) {
            type(operands.removeFirst().type());
            symbol(callee.name());
        }
        operands.forEach(this::value);
        if (site != null) {
            attributes(site.attributes());
            attributes(site.resultAttributes());
            site.arguments().forEach(argument -> attributes(argument.attributes()));
        } else if (operation instanceof Operation.Alloca alloca) {
            type(alloca.allocated());
        } else if (operation instanceof Operation.GetElementPtr address) {
            type(address.source());
        }
    }

    private void value(Value value) {
        type(value.type());
        switch (value) {
            case Value.Local _,
                    Value.Int _,
                    Value.Floating _,
                    Value.Zero _,
                    Value.Undef _,
                    Value.Poison _,
                    Value.Bytes _,
                    Value.Assembly _ -> {}
            case Value.Global global -> {
                addressTaken.add(global.name());
                symbol(global.name());
            }
            case Value.Aggregate aggregate -> aggregate.elements().forEach(this::value);
            case Value.Splat splat -> value(splat.element());
            case Value.Expression expression -> operation(expression.operation());
            case Value.BlockAddress address -> {
                blockAddresses.add(address);
                symbol(address.function());
            }
            case Value.Wrapped wrapped -> wrapped.operands().forEach(this::value);
            case Value.Meta meta -> metadata(meta.metadata());
        }
    }

    private void type(Type type) {
        switch (type) {
            case Type.Int _, Type.Floating _ -> {}
            case Type.Pointer pointer -> {
                if (pointer.pointee() != null) {
                    typedPointers = true;
                    type(pointer.pointee());
                }
            }
            case Type.Simple simple -> {
                // A target type is kept as text, so any struct could be among its parameters.
                if (simple.text().contains("%")) {
                    module.types().keySet().forEach(this::namedType);
                }
            }
            case Type.Vector vector -> type(vector.element());
            case Type.Array array -> type(array.element());
            case Type.Struct struct -> struct.fields().forEach(this::type);
            case Type.Named named -> namedType(named.name());
            case Type.Signature signature -> {
                type(signature.result());
                signature.parameters().forEach(this::type);
            }
        }
    }

    private void namedType(String name) {
        if (types.add(name)) {
            pending.push(() -> type(module.types().getOrDefault(name, Type.OPAQUE)));
        }
    }

    private void attributes(List<Attribute> attributes) {
        for (Attribute attribute : attributes) {
            if (attribute instanceof Attribute.Typed typed) {
                type(typed.type());
            } else if (attribute instanceof Attribute.Group group && groups.add(group.name())) {
                attributes(module.attributeGroups().getOrDefault(group.name(), List.of()));
            }
        }
    }

    private void attachments(List<Metadata.Attachment> attachments) {
        for (Metadata.Attachment attachment : attachments) {
            metadata(attachment.value());
        }
    }

    private void metadata(Metadata metadata) {
        switch (metadata) {
            case Metadata.Ref ref -> {
                if (nodes.add(ref.id())) {
                    pending.push(() -> metadata(module.resolve(ref)));
                }
            }
            case Metadata.Constant constant -> value(constant.value());
            case Metadata.Tuple tuple -> tuple.elements().forEach(this::metadata);
            case Metadata.Node node -> node.fields().forEach(field -> metadata(field.value()));
            case Metadata.Text _, Metadata.Literal _ -> {}
        }
    }
}
