package assay.ir.text;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.Block;
import assay.ir.llvm.DataLayout;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Names;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Text being written, with the numbers that unnamed values get in it. */
final class Output {
    private static final Flag[] FLAGS = Flag.values();

    final StringBuilder text = new StringBuilder();
    final int programSpace;

    /** Whether the function being written is variadic. */
    boolean variadic;

    private final @Nullable IrModule module;
    private final Map<String, String> globalNumbers = new HashMap<>();
    private final Map<String, Map<String, String>> numbersByFunction = new HashMap<>();
    private Map<String, String> localNumbers = Map.of();

    Output(@Nullable IrModule module) {
        this.module = module;
        programSpace = module == null ? 0 : DataLayout.of(module).programSpace();
        if (module != null) {
            for (String name : module.symbols().keySet()) {
                number(globalNumbers, name);
            }
        }
    }

    void enter(IrFunction function) {
        localNumbers = numbers(function);
        variadic = function.variadic();
    }

    Output add(String piece) {
        text.append(piece);
        return this;
    }

    Output add(char piece) {
        text.append(piece);
        return this;
    }

    Output number(long unsigned) {
        return add(Long.toUnsignedString(unsigned));
    }

    /** The comma that is due before item {@code index} of a list. */
    Output comma(int index) {
        return index == 0 ? this : add(", ");
    }

    Output keyword(Enum<?> constant) {
        return add(Keywords.of(constant));
    }

    /** Each flag after a space, apart from those that go before {@code call}. */
    Output flags(Set<Flag> flags) {
        if (!flags.isEmpty()) {
            for (Flag flag : FLAGS) {
                if (flags.contains(flag) && !flag.isTailKind()) {
                    add(' ').keyword(flag);
                }
            }
        }
        return this;
    }

    Output string(String string) {
        Escapes.quoteText(text, string);
        return this;
    }

    Output name(String name) {
        Escapes.name(text, name);
        return this;
    }

    Output localName(String name) {
        return name(localNumbers.getOrDefault(name, name));
    }

    Output local(String name) {
        return add('%').localName(name);
    }

    Output label(String name) {
        return add("label ").local(name);
    }

    Output global(String name) {
        return add('@').name(globalNumbers.getOrDefault(name, name));
    }

    /** A block of any function. */
    Output block(String functionName, String label) {
        IrFunction function = module == null ? null : module.function(functionName);
        if (function == null) {
            return local(label);
        }
        return add('%').name(numbersByFunction
                .computeIfAbsent(functionName, _ -> numbers(function))
                .getOrDefault(label, label));
    }

    Type resolve(Type type) {
        return module == null ? type : module.resolve(type);
    }

    Output addressSpace(int space, int implied) {
        return space == implied ? this : add(" addrspace(").number(space).add(')');
    }

    Output type(Type type) {
        ValueWriter.type(this, type);
        return this;
    }

    Output value(Value value) {
        ValueWriter.value(this, value);
        return this;
    }

    Output typed(Value value) {
        return type(value.type()).add(' ').value(value);
    }

    Output typed(List<Value> values) {
        for (int i = 0; i < values.size(); i++) {
            comma(i).typed(values.get(i));
        }
        return this;
    }

    /** Each attribute after a space. */
    Output attributes(List<Attribute> attributes) {
        for (Attribute attribute : attributes) {
            AnnotationWriter.attribute(add(' '), attribute);
        }
        return this;
    }

    Output attachments(String separator, List<Metadata.Attachment> attachments) {
        for (Metadata.Attachment attachment : attachments) {
            AnnotationWriter.metadata(
                    add(separator).add('!').add(attachment.kind()).add(' '), attachment.value());
        }
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private static Map<String, String> numbers(IrFunction function) {
        Map<String, String> numbers = new HashMap<>();
        for (IrFunction.Parameter parameter : function.parameters()) {
            number(numbers, parameter.name());
        }
        for (Block block : function.blocks()) {
            number(numbers, block.label());
            for (Instruction instruction : block.instructions()) {
                number(numbers, instruction.name());
            }
        }
        return numbers;
    }

    private static void number(Map<String, String> numbers, @Nullable String name) {
        if (name != null && Names.isNumbered(name)) {
            numbers.put(name, Integer.toString(numbers.size()));
        }
    }
}
