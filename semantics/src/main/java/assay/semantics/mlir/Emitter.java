package assay.semantics.mlir;

import static java.util.Objects.requireNonNull;

import assay.ir.analysis.Cfg;
import assay.ir.edit.Lists;
import assay.ir.edit.Operands;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.mlir.Val;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The IR of one function as it is being written, and what each MLIR value became. */
final class Emitter {
    private final Map<String, List<Instruction>> blocks = new LinkedHashMap<>();
    private final Map<String, List<List<Operation.Incoming>>> phis = new HashMap<>();
    private final Map<String, Value> values = new HashMap<>();
    private String current = "entry";
    private int names;

    Emitter() {
        blocks.put(current, new ArrayList<>());
    }

    /** A use may come before its definition in the text, so it is by name until the end. */
    Value use(Val value) {
        return new Value.Local(MlirTypes.of(value.type()), "#" + value.id());
    }

    List<Value> uses(List<Val> operands) {
        return Lists.map(operands, this::use);
    }

    void define(Val value, Value as) {
        values.put("#" + value.id(), as);
    }

    Value add(Operation operation) {
        String name = Integer.toString(names++);
        requireNonNull(blocks.get(current))
                .add(new Instruction(operation.type().equals(Type.VOID) ? null : name, operation));
        return new Value.Local(operation.type(), name);
    }

    Value binary(BinaryOp op, Value left, Value right) {
        return add(new Operation.Binary(op, Set.of(), left, right));
    }

    Value compare(IntPredicate predicate, Value left, Value right) {
        return add(new Operation.ICmp(predicate, Set.of(), left, right));
    }

    Value resize(Value value, Type to, boolean signed) {
        int growth = ((Type.Int) to).bits() - ((Type.Int) value.type()).bits();
        return growth == 0
                ? value
                : add(new Operation.Cast(
                        growth < 0 ? CastOp.TRUNC : signed ? CastOp.SEXT : CastOp.ZEXT, Set.of(), value, to));
    }

    Value call(Type result, String callee, List<Value> arguments) {
        return add(new Operation.Call(Set.of(), CallSite.of(result, callee, arguments)));
    }

    /** Behaviour is undefined unless it holds. */
    void require(Value condition) {
        call(Type.VOID, "llvm.assume", List.of(condition));
    }

    /** A new block, whose phis stand for these values. */
    String block(List<Val> arguments) {
        String label = "b" + names++;
        String before = current;
        blocks.put(label, new ArrayList<>());
        phis.put(label, Lists.map(arguments, _ -> new ArrayList<>()));
        current = label;
        for (int i = 0; i < arguments.size(); i++) {
            define(
                    arguments.get(i),
                    add(new Operation.Phi(
                            Set.of(),
                            MlirTypes.of(arguments.get(i).type()),
                            requireNonNull(phis.get(label)).get(i))));
        }
        current = before;
        return label;
    }

    void enter(String label) {
        current = label;
    }

    void jump(String label, List<Value> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            requireNonNull(phis.get(label)).get(i).add(new Operation.Incoming(arguments.get(i), current));
        }
        add(new Operation.Jump(label));
    }

    /** A block that only jumps on, so that two edges to one block can pass different values. */
    String edge(String label, List<Value> arguments) {
        String before = current;
        String edge = block(List.of());
        current = edge;
        jump(label, arguments);
        current = before;
        return edge;
    }

    /** The blocks that can be reached. */
    List<Block> finish() {
        List<Block> all = blocks.entrySet().stream()
                .map(block -> new Block(block.getKey(), block.getValue()))
                .toList();
        Cfg cfg = new Cfg(IrFunction.of("", Type.VOID, List.of(), all));
        Predicate<String> reached = label -> cfg.isReachable(cfg.index(label));
        phis.values().forEach(each -> each.forEach(incoming -> incoming.removeIf(in -> !reached.test(in.block()))));
        return Lists.map(
                Lists.filter(all, block -> reached.test(block.label())),
                block -> new Block(
                        block.label(),
                        Lists.map(
                                block.instructions(),
                                instruction -> instruction.withOperation(
                                        Operands.map(instruction.operation(), this::resolve)))));
    }

    private Value resolve(Value value) {
        return value instanceof Value.Local local && local.name().startsWith("#")
                ? resolve(requireNonNull(values.get(local.name())))
                : value;
    }
}
