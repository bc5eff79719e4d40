package assay.ir.text;

import assay.ir.llvm.Block;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Limits;
import assay.ir.llvm.Names;
import assay.ir.llvm.Symbol;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Uses of what a module may define further down, each with its offset, to be checked when the text ends. */
final class ForwardReferences {
    private final Map<String, Integer> types = new LinkedHashMap<>();
    private final Map<String, Integer> comdats = new LinkedHashMap<>();
    private final Map<Integer, Integer> nodes = new LinkedHashMap<>();
    private final List<Use<Value.Global>> globals = new ArrayList<>();
    private final List<Use<Value.BlockAddress>> blocks = new ArrayList<>();

    private record Use<T>(T value, int offset) {}

    void type(String name, int offset) {
        types.putIfAbsent(name, offset);
    }

    void comdat(String name, int offset) {
        comdats.putIfAbsent(name, offset);
    }

    void node(int id, int offset) {
        nodes.putIfAbsent(id, offset);
    }

    void global(Value.Global global, int offset) {
        globals.add(new Use<>(global, offset));
    }

    void block(Value.BlockAddress address, int offset) {
        blocks.add(new Use<>(address, offset));
    }

    void check(Input in, IrModule module) {
        requireAll(in, types, module.types(), "type %");
        requireAll(in, comdats, module.comdats(), "comdat $");
        requireAll(in, nodes, module.metadata(), "metadata !");
        for (Map.Entry<String, Integer> type : types.entrySet()) {
            if (in.rules.nestsTooDeep(new Type.Named(type.getKey()))) {
                throw in.errorAt(
                        type.getValue(),
                        "type %" + type.getKey() + " contains itself, or nests more than " + Limits.NESTING + " deep");
            }
        }
        for (Use<Value.Global> use : globals) {
            checkGlobal(in, module, use.value(), use.offset());
        }
        Map<String, Set<String>> labels = new HashMap<>();
        for (Use<Value.BlockAddress> use : blocks) {
            Value.BlockAddress address = use.value();
            if (!labels.computeIfAbsent(address.function(), name -> labels(module.function(name)))
                    .contains(address.block())) {
                throw in.errorAt(use.offset(), "@" + address.function() + " has no block %" + address.block());
            }
        }
    }

    private static Set<String> labels(@Nullable IrFunction function) {
        return function == null
                ? Set.of()
                : function.blocks().stream().map(Block::label).collect(Collectors.toSet());
    }

    private static <K> void requireAll(Input in, Map<K, Integer> uses, Map<K, ?> defined, String prefix) {
        for (Map.Entry<K, Integer> use : uses.entrySet()) {
            if (!defined.containsKey(use.getKey())) {
                throw in.errorAt(use.getValue(), prefix + use.getKey() + " is not defined");
            }
        }
    }

    private static void checkGlobal(Input in, IrModule module, Value.Global global, int offset) {
        Symbol symbol = module.symbols().get(global.name());
        if (symbol == null) {
            if (Names.isIntrinsic(global.name())) {
                return;
            }
            throw in.errorAt(offset, Printer.operand(global) + " is not declared");
        }
        Type actual = in.pointerTo(in.typedPointers ? symbol.valueType() : Type.VOID, symbol.addressSpace());
        if (!actual.equals(global.type())) {
            throw in.errorAt(
                    offset,
                    Printer.operand(global) + " has type " + Printer.print(actual) + ", but is used as "
                            + Printer.print(global.type()));
        }
    }
}
