package assay.fuzzer.generate;

import assay.ir.edit.Lists;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Branches that meet again, early exits and assumptions. There are no loops. */
final class ControlFlow {
    private ControlFlow() {}

    static void assume(Draft draft) {
        draft.call("llvm.assume", Type.VOID, Arithmetic.condition(draft, Type.I1));
    }

    /** An {@code if}, with or without an {@code else}. */
    static void fork(Draft draft) {
        if (!draft.mayBranch()) {
            return;
        }
        Value condition = Arithmetic.condition(draft, Type.I1);
        String join = draft.newLabel();
        List<String> targets = new ArrayList<>(List.of(draft.newLabel()));
        targets.add(draft.dice.below(2), draft.dice.percent(70) ? draft.newLabel() : join);
        diverge(draft, new Operation.Branch(condition, targets.get(0), targets.get(1)), join);
    }

    static void multiway(Draft draft) {
        if (!draft.mayBranch()) {
            return;
        }
        Value any = draft.integer();
        Value value = Conversions.convert(draft, any, any.type().scalar());
        Type.Int type = (Type.Int) value.type();
        String join = draft.newLabel();
        List<String> targets = List.of(join, draft.newLabel(), draft.newLabel(), draft.newLabel());
        boolean dense = draft.dice.percent(50);
        Map<Value.Int, Operation.Case> cases = new LinkedHashMap<>();
        for (int i = draft.dice.between(1, 4); i > 0; i--) {
            Value.Int number = dense ? Value.integer(type, i - 1L) : draft.constants.scalar(type);
            cases.put(number, new Operation.Case(number, draft.dice.pick(targets)));
        }
        diverge(draft, new Operation.Switch(value, draft.dice.pick(targets), List.copyOf(cases.values())), join);
    }

    /** Grows an arm for each successor but the join, where phis collect their results. */
    private static void diverge(Draft draft, Operation.Terminator terminator, String join) {
        Dice dice = draft.dice;
        List<Type> types = new ArrayList<>(List.of(draft.type()));
        if (dice.percent(30)) {
            types.add(draft.swarm.memory() ? Pointers.any(draft).type() : dice.oneOf(Type.I1, draft.type()));
        }
        int directEdges = Collections.frequency(terminator.successors(), join);
        Operation common = directEdges == 0 && dice.percent(35) ? common(draft) : null;
        List<Value> direct = directEdges == 0
                ? List.of()
                : types.stream().map(draft::operand).toList();
        List<Edge> edges = new ArrayList<>(Collections.nCopies(directEdges, new Edge(draft.end(terminator), direct)));

        List<Instruction> previous = List.of();
        for (String arm : new LinkedHashSet<>(terminator.successors())) {
            if (arm.equals(join)) {
                continue;
            }
            draft.begin(arm);
            int mark = draft.scope.enter();
            int start = draft.history.size();
            Value copy = common == null ? null : draft.emit(common);
            if (copy != null && dice.percent(75)) {
                learn(draft, copy);
            } else if (!previous.isEmpty() && dice.percent(50)) {
                Repeats.again(draft, previous.subList(0, dice.between(1, Math.min(4, previous.size()))));
            }
            draft.grow(dice.below(terminator instanceof Operation.Switch ? 2 : 5));
            List<Value> results = new ArrayList<>(Lists.map(types, type -> Conversions.gather(draft, mark, type)));
            Stream.ofNullable(copy).forEach(results::add);
            previous = List.copyOf(draft.history.subList(start, draft.history.size()));
            edges.add(new Edge(draft.end(new Operation.Jump(join)), results));
            draft.scope.leave(mark);
        }
        draft.begin(join);
        for (int i = 0; i < edges.getFirst().values().size(); i++) {
            int index = i;
            List<Operation.Incoming> incoming = edges.stream()
                    .map(edge -> new Operation.Incoming(edge.values().get(index), edge.from()))
                    .toList();
            draft.emit(new Operation.Phi(Set.of(), incoming.getFirst().value().type(), incoming));
        }
    }

    /** An expression or a load for every arm to start with: passes hoist it, sink it, and share what they know of it. */
    private static Operation common(Draft draft) {
        Type type = draft.type().scalar();
        if (draft.swarm.memory() && draft.dice.percent(50)) {
            return new Operation.Load(Set.of(), Type.I8, Pointers.to(draft, Pointers.any(draft), Type.I8), 1, null);
        }
        Value value = draft.value(type);
        return new Operation.Binary(
                draft.dice.pick(draft.swarm.operators()), Set.of(), value, draft.constants.small(type));
    }

    /** Tests the value, and makes the outcome known on this path, or else just uses it. */
    private static void learn(Draft draft, Value value) {
        Value test = Idioms.test(draft, value);
        switch (draft.dice.below(3)) {
            case 0 -> draft.call("llvm.assume", Type.VOID, test);
            case 1 -> guard(draft, test);
            default -> {}
        }
    }

    /** A branch to a block that returns, traps or is unreachable. */
    static void guard(Draft draft) {
        if (draft.mayBranch()) {
            guard(draft, Arithmetic.condition(draft, Type.I1));
        }
    }

    private static void guard(Draft draft, Value condition) {
        String exit = draft.newLabel();
        String rest = draft.newLabel();
        draft.end(
                draft.dice.percent(50)
                        ? new Operation.Branch(condition, exit, rest)
                        : new Operation.Branch(condition, rest, exit));
        draft.begin(exit);
        int mark = draft.scope.enter();
        if (draft.dice.percent(70)) {
            draft.grow(draft.dice.below(3));
            leave(draft, mark);
        } else {
            if (draft.dice.percent(50)) {
                draft.call("llvm.trap", Type.VOID);
            }
            draft.end(new Operation.Unreachable());
        }
        draft.scope.leave(mark);
        draft.begin(rest);
    }

    /** Returns something that depends on what has been left unused since the mark. */
    static void leave(Draft draft, int mark) {
        List<Type> fields = Composites.fields(draft.result);
        if (fields.isEmpty()) {
            draft.end(new Operation.Return(Conversions.gather(draft, mark, draft.result)));
        } else {
            Value rest = Composites.fill(draft, draft.result);
            draft.scope.use(rest);
            Value first = Conversions.gather(draft, mark, fields.getFirst());
            draft.end(new Operation.Return(draft.emit(new Operation.InsertValue(rest, first, List.of(0)))));
        }
    }

    private record Edge(String from, List<Value> values) {}
}
