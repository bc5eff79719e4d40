package assay.semantics.machine;

import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The IR of one function, as it is being written. */
final class Code {
    private final List<Instruction> prelude = new ArrayList<>();
    private final Map<String, List<Instruction>> blocks = new LinkedHashMap<>();
    private List<Instruction> current = prelude;
    private int names;

    Code() {
        blocks.put("entry", prelude);
    }

    void enter(String label) {
        current = blocks.computeIfAbsent(label, _ -> new ArrayList<>());
    }

    Value add(Operation operation) {
        String name = "m." + names++;
        current.add(new Instruction(operation.type().equals(Type.VOID) ? null : name, operation));
        return new Value.Local(operation.type(), name);
    }

    Bits bits(Operation operation) {
        return new Bits(this, add(operation));
    }

    Bits constant(int width, long value) {
        return new Bits(this, Value.integer(new Type.Int(width), value));
    }

    /** Bits that nothing is known about, and that every block can use. */
    Bits unknown(int width) {
        Value.Local value = new Value.Local(new Type.Int(width), "m." + names++);
        prelude.addFirst(new Instruction(value.name(), new Operation.Freeze(new Value.Poison(value.type()))));
        return new Bits(this, value);
    }

    /** A phi whose list of incoming values is filled later. */
    Value phi(Type type, List<Operation.Incoming> incoming) {
        return add(new Operation.Phi(Set.of(), type, incoming));
    }

    List<Block> blocks() {
        return blocks.entrySet().stream()
                .map(block -> new Block(block.getKey(), block.getValue()))
                .toList();
    }
}
