package assay.fuzzer.worker;

import assay.ir.edit.Operands;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Remembers the rewrites that a compiler has been seen to make, as a stand-in for coverage. A rewrite is the top of an
 * expression before and after: LLVM gives a new instruction the name of the one that it replaces.
 */
final class Novelty {
    private static final int TABLE_BITS = 26;

    private final BitSet seen = new BitSet();

    /** Whether the compiler did something here that it had not been seen to do. */
    boolean learn(IrFunction before, IrFunction after) {
        Map<String, Operation> old = operations(before);
        Map<String, Operation> now = operations(after);
        boolean novel = false;
        for (Map.Entry<String, Operation> entry : now.entrySet()) {
            Operation was = old.get(entry.getKey());
            if (was != null) {
                long source = tree(was, old);
                long target = tree(entry.getValue(), now);
                int slot = (int)
                        (((source * 0x9E3779B97F4A7C15L + target) * 0xBF58476D1CE4E5B9L) >>> (Long.SIZE - TABLE_BITS));
                if (source != target && !seen.get(slot)) {
                    seen.set(slot);
                    novel = true;
                }
            }
        }
        return novel;
    }

    private static Map<String, Operation> operations(IrFunction function) {
        Map<String, Operation> named = new HashMap<>();
        for (Block block : function.blocks()) {
            for (Instruction one : block.instructions()) {
                named.put(
                        one.name() != null ? one.name() : Shapes.name(one.operation()) + " " + block.label(),
                        one.operation());
            }
        }
        return named;
    }

    /** The operation, whether it has flags, and the kinds of its operands in any order. */
    private static long tree(Operation operation, Map<String, Operation> named) {
        long hash = Shapes.name(operation).hashCode() * 2L + (operation.flags().isEmpty() ? 0 : 1);
        long operands = 0;
        for (Value operand : Operands.of(operation)) {
            Operation definition = operand instanceof Value.Local local ? named.get(local.name()) : null;
            operands +=
                    definition != null ? Shapes.name(definition).hashCode() : operand instanceof Value.Local ? 1 : 7;
        }
        return hash * 1_000_003 + operands;
    }
}
