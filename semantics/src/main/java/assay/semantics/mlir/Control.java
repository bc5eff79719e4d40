package assay.semantics.mlir;

import static java.util.Objects.requireNonNull;

import assay.ir.edit.Lists;
import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.IntPredicate;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.ir.mlir.Branching;
import assay.ir.mlir.MlirBlock;
import assay.ir.mlir.Op;
import assay.ir.mlir.Region;
import assay.ir.mlir.Val;
import assay.semantics.model.Unsupported;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Regions, branches, loops and calls. Branching on poison is undefined, as it is after any lowering. */
final class Control {
    private final Emitter e;
    private final Type result;

    Control(Emitter emitter, Type result) {
        e = emitter;
        this.result = result;
    }

    /** Translates a region from the current block on. {@code exit} ends the block at each terminator that leaves it. */
    void region(Region region, List<Value> arguments, Consumer<Op> exit) {
        Map<String, String> labels = new HashMap<>();
        region.blocks().stream().skip(1).forEach(block -> labels.put(block.label(), e.block(block.arguments())));
        for (int i = 0; i < arguments.size(); i++) {
            e.define(region.blocks().getFirst().arguments().get(i), arguments.get(i));
        }
        for (MlirBlock block : region.blocks()) {
            if (labels.get(block.label()) instanceof String label) {
                e.enter(label);
            }
            block.operations().subList(0, block.operations().size() - 1).forEach(this::operation);
            Op last = block.operations().getLast();
            switch (last.name()) {
                case "scf.yield", "scf.condition" -> exit.accept(last);
                case "func.return", "llvm.return" -> e.add(new Operation.Return(pack(e.uses(last.operands()))));
                case "llvm.unreachable", "ub.unreachable" -> e.add(new Operation.Unreachable());
                default -> branch(last, labels);
            }
        }
    }

    private void operation(Op op) {
        switch (op.name()) {
            case "scf.if" ->
                choose(
                        op,
                        labels -> new Operation.Branch(e.use(op.operands().getFirst()), labels.get(0), labels.get(1)));
            case "scf.index_switch" ->
                choose(op, labels -> cases(e.use(op.operands().getFirst()), op.numbers("cases"), labels));
            case "scf.execute_region" -> choose(op, labels -> new Operation.Jump(labels.getFirst()));
            case "scf.for" -> forLoop(op);
            case "scf.while" -> whileLoop(op);
            default -> {
                List<Value> results = plain(op);
                IntStream.range(0, results.size())
                        .forEach(i -> e.define(op.results().get(i), results.get(i)));
            }
        }
    }

    private List<Value> plain(Op op) {
        // What the heap of a lowered memref.alloc does is outside MLIR's rules, which let no allocation fail.
        if (op.name().matches("(func|llvm)\\.call")
                && op.has("callee")
                && !op.callee().matches("malloc|free|aligned_alloc")) {
            List<String> types = Lists.map(op.results(), Val::type);
            Value packed = e.call(MlirTypes.results(types), op.callee(), e.uses(op.operands()));
            return types.size() == 1
                    ? List.of(packed)
                    : IntStream.range(0, types.size())
                            .mapToObj(i ->
                                    e.add(new Operation.ExtractValue(MlirTypes.of(types.get(i)), packed, List.of(i))))
                            .toList();
        } else if (op.name().equals("builtin.unrealized_conversion_cast")
                && op.operands().size() == 1
                && op.results().size() == 1
                && e.use(op.operands().getFirst())
                        .type()
                        .equals(MlirTypes.of(op.results().getFirst().type()))) {
            return e.uses(op.operands());
        }
        List<Value> results = Storage.translate(e, op);
        results = results != null ? results : Arithmetic.translate(e, op);
        if (results == null) {
            throw new Unsupported("the operation " + op.name() + (op.callee().isEmpty() ? "" : " of @" + op.callee()));
        }
        return results;
    }

    private void branch(Op op, Map<String, String> labels) {
        List<List<Val>> passed = Branching.arguments(op);
        if (passed == null) {
            throw new Unsupported("the operation " + op.name());
        }
        List<String> edges = IntStream.range(0, passed.size())
                .mapToObj(i -> e.edge(requireNonNull(labels.get(op.successors().get(i))), e.uses(passed.get(i))))
                .toList();
        e.add(
                op.name().endsWith(".br")
                        ? new Operation.Jump(edges.getFirst())
                        : op.name().endsWith("cond_br")
                                ? new Operation.Branch(e.use(op.operands().getFirst()), edges.get(0), edges.get(1))
                                : cases(e.use(op.operands().getFirst()), op.numbers("case_values"), edges));
    }

    /** The default comes first. */
    private static Operation cases(Value value, List<BigInteger> numbers, List<String> labels) {
        Map<Value.Int, Operation.Case> cases = new LinkedHashMap<>();
        for (int i = 1; i < labels.size(); i++) {
            Value.Int number = new Value.Int((Type.Int) value.type(), numbers.get(Math.min(i, numbers.size()) - 1));
            cases.putIfAbsent(number, new Operation.Case(number, labels.get(i)));
        }
        return new Operation.Switch(value, labels.getFirst(), List.copyOf(cases.values()));
    }

    /** Runs one of the regions, whose yield gives the results. */
    private void choose(Op op, Function<List<String>, Operation> dispatch) {
        List<String> labels = Lists.map(op.regions(), _ -> e.block(List.of()));
        String after = e.block(op.results());
        e.add(dispatch.apply(labels));
        for (int i = 0; i < labels.size(); i++) {
            e.enter(labels.get(i));
            if (op.regions().get(i).blocks().isEmpty()) {
                e.jump(after, List.of());
            } else {
                region(op.regions().get(i), List.of(), exit -> e.jump(after, e.uses(exit.operands())));
            }
        }
        e.enter(after);
    }

    /** The step must be positive, and the counter must not overflow. */
    private void forLoop(Op op) {
        List<Value> in = e.uses(op.operands());
        boolean unsigned = op.has("unsignedCmp");
        List<Val> carried = op.regions().getFirst().blocks().getFirst().arguments();
        List<Value> current = e.uses(carried);
        String header = e.block(carried);
        String body = e.block(List.of());
        String after = e.block(op.results());
        e.require(e.compare(
                unsigned ? IntPredicate.UGT : IntPredicate.SGT,
                in.get(2),
                Value.zero(in.get(2).type())));
        e.jump(header, Lists.concat(in.subList(0, 1), in.subList(3, in.size())));
        e.enter(header);
        Value more = e.compare(unsigned ? IntPredicate.ULT : IntPredicate.SLT, current.getFirst(), in.get(1));
        e.add(new Operation.Branch(more, body, e.edge(after, current.subList(1, current.size()))));
        e.enter(body);
        region(op.regions().getFirst(), List.of(), exit -> {
            Value next = e.add(new Operation.Binary(
                    BinaryOp.ADD, Set.of(unsigned ? Flag.NUW : Flag.NSW), current.getFirst(), in.get(2)));
            e.jump(header, Lists.concat(List.of(next), e.uses(exit.operands())));
        });
        e.enter(after);
    }

    private void whileLoop(Op op) {
        String header = e.block(op.regions().getFirst().blocks().getFirst().arguments());
        String body = e.block(op.regions().getLast().blocks().getFirst().arguments());
        String after = e.block(op.results());
        e.jump(header, e.uses(op.operands()));
        e.enter(header);
        region(op.regions().getFirst(), List.of(), condition -> {
            List<Value> in = e.uses(condition.operands());
            List<Value> passed = in.subList(1, in.size());
            e.add(new Operation.Branch(in.getFirst(), e.edge(body, passed), e.edge(after, passed)));
        });
        e.enter(body);
        region(op.regions().getLast(), List.of(), exit -> e.jump(header, e.uses(exit.operands())));
        e.enter(after);
    }

    private @Nullable Value pack(List<Value> values) {
        if (values.size() <= 1) {
            return values.isEmpty() ? null : values.getFirst();
        }
        Value packed = new Value.Poison(result);
        for (int i = 0; i < values.size(); i++) {
            packed = e.add(new Operation.InsertValue(packed, values.get(i), List.of(i)));
        }
        return packed;
    }
}
