package assay.semantics.exec;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.semantics.memory.Ordered;
import assay.semantics.memory.Pointers;
import assay.semantics.model.Lane;
import assay.semantics.model.Unsupported;
import assay.semantics.ops.Floats;
import assay.semantics.ops.Lanes;
import assay.semantics.state.Run;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** {@code cmpxchg} and {@code atomicrmw}. */
final class Updates {
    private Updates() {}

    static List<Lane> exchange(Frame frame, Operation.CmpXchg exchange) {
        Run run = frame.run;
        Lane expected = run.undefs.fix(frame.use(exchange.expected())).getFirst();
        Lane replacement = frame.scalar(exchange.replacement());
        boolean weak = exchange.flags().contains(Flag.WEAK);
        Term spared = weak ? run.undefs.choice("spurious failure", run.no()).not() : run.yes();
        Function<Lane, Lane> succeeds = old ->
                Lane.of(old.bits().eq(expected.bits()).and(spared), old.poison().or(expected.poison()));
        Lane old = Ordered.update(
                        run,
                        (weak ? "weak " : "") + "cmpxchg, else " + exchange.failureOrdering(),
                        exchange.atomicity(),
                        exchange.flags(),
                        exchange.expected().type(),
                        frame.scalar(exchange.pointer()),
                        Pointers.space(exchange.pointer().type()),
                        exchange.align(),
                        List.of(expected, replacement),
                        before -> Lanes.select(Lanes.map(before, succeeds::apply), List.of(replacement), before))
                .getFirst();
        return List.of(old, succeeds.apply(old));
    }

    static List<Lane> modify(Frame frame, Operation.AtomicRmw update) {
        Run run = frame.run;
        List<Lane> operand = frame.use(update.value());
        Type type = update.value().type();
        return Ordered.update(
                run,
                "atomicrmw " + update.op(),
                update.atomicity(),
                update.flags(),
                type,
                frame.scalar(update.pointer()),
                Pointers.space(update.pointer().type()),
                update.align(),
                operand,
                old -> Lanes.zip(old, operand, (a, b) -> combine(run, update.op(), type.scalar(), a, b)));
    }

    private static Lane combine(Run run, String op, Type type, Lane old, Lane operand) {
        Term a = old.bits();
        Term b = operand.bits();
        if (op.equals("xchg")) {
            return operand;
        }
        if (op.equals("fadd") || op.equals("fsub")) {
            return Floats.binary(run, op.equals("fadd") ? BinaryOp.FADD : BinaryOp.FSUB, Set.of(), type, old, operand);
        }
        Term value = switch (op) {
            case "add" -> a.add(b);
            case "sub" -> a.sub(b);
            case "and" -> a.and(b);
            case "nand" -> a.and(b).not();
            case "or" -> a.or(b);
            case "xor" -> a.xor(b);
            case "max", "umax" -> a.less(b, op.equals("max")).ite(b, a);
            case "min", "umin" -> a.less(b, op.equals("min")).ite(a, b);
            case "uinc_wrap" -> a.ult(b).ite(a.add(1), a.constant(0));
            case "udec_wrap" -> a.eq(0).or(b.ult(a)).ite(b, a.add(-1));
            case "usub_cond" -> a.ult(b).ite(a, a.sub(b));
            case "usub_sat" -> a.ult(b).ite(a.constant(0), a.sub(b));
            default -> throw new Unsupported("atomicrmw " + op);
        };
        return Lane.of(value, old.poison().or(operand.poison()));
    }
}
