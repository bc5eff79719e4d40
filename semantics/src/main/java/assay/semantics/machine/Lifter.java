package assay.semantics.machine;

import static java.util.Objects.requireNonNull;

import assay.ir.analysis.Cfg;
import assay.ir.edit.Intrinsics;
import assay.ir.edit.Lists;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.IrModule;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Translates the machine code of a function to IR that takes the same arguments and does the same. */
public final class Lifter {
    private final Assembly assembly;
    private final Convention convention;
    private final Routine routine;
    private final Joins joins = new Joins();

    private Lifter(Assembly assembly, IrModule module, IrFunction source) {
        this.assembly = assembly;
        convention = new Convention(assembly.architecture, module, source);
        routine = new Routine(assembly, source.name());
    }

    /**
     * The module with the translation in the function's place. Check it with neither undef nor poison arguments, which
     * no register can hold.
     *
     * @param module with opaque pointers
     * @throws Unsupported if the code or the signature has no model
     */
    public static IrModule lift(Assembly assembly, IrModule module, IrFunction source) {
        // Numbers cannot clash with the names of blocks and values.
        List<IrFunction.Parameter> numbered = IntStream.range(
                        0, source.parameters().size())
                .mapToObj(i -> new IrFunction.Parameter(
                        source.parameters().get(i).type(),
                        source.parameters().get(i).attributes(),
                        Integer.toString(i)))
                .toList();
        Lifter lifter = new Lifter(assembly, module, source.withParameters(numbered));
        List<Block> blocks;
        do {
            blocks = lifter.attempt();
        } while (blocks == null);
        List<IrFunction.Parameter> parameters =
                Lists.map(numbered, p -> new IrFunction.Parameter(p.type(), List.of(), p.name()));
        IrFunction lifted = IrFunction.of(source.name(), source.result(), parameters, blocks);
        return Intrinsics.declareMissing(module.withSymbol(lifted));
    }

    private @Nullable List<Block> attempt() {
        Cfg cfg = routine.cfg;
        Code code = new Code();
        joins.restart();
        Map<Integer, Cpu> entries = new HashMap<>();
        Map<Integer, Cpu> exits = new HashMap<>(Map.of(0, convention.enter(code, assembly)));
        code.add(new Operation.Jump(cfg.block(cfg.successors(0)[0]).label()));
        for (int block : Arrays.copyOfRange(cfg.reversePostOrder(), 1, cfg.reversePostOrder().length)) {
            code.enter(cfg.block(block).label());
            Cpu cpu = joins.enter(
                    block,
                    Arrays.stream(cfg.predecessors(block))
                            .mapToObj(exits::get)
                            .filter(Objects::nonNull)
                            .toList());
            entries.put(block, cpu.copy());
            translate(
                    cpu,
                    routine.statements(block),
                    cfg.block(block).terminator().successors());
            exits.put(block, cpu);
        }
        boolean grew = false;
        for (Map.Entry<Integer, Cpu> entry : entries.entrySet()) {
            for (int from : cfg.predecessors(entry.getKey())) {
                grew |= cfg.isBackEdge(from, entry.getKey())
                        && joins.note(entry.getKey(), entry.getValue(), requireNonNull(exits.get(from)));
            }
        }
        if (grew) {
            return null;
        }
        joins.fill(cfg, exits);
        return code.blocks();
    }

    private void translate(Cpu cpu, List<Statement> statements, List<String> successors) {
        Bits taken = null;
        for (Statement statement : statements) {
            if (statement.mnemonic().equals(Statement.END)) {
                cpu.code.add(new Operation.Unreachable());
                return;
            }
            taken = assembly.architecture.execute(cpu, statement);
        }
        if (successors.size() == 2) {
            cpu.code.add(new Operation.Branch(requireNonNull(taken).value(), successors.get(0), successors.get(1)));
        } else if (successors.size() == 1) {
            cpu.code.add(new Operation.Jump(successors.getFirst()));
        } else if (assembly.architecture.flow(statements.getLast()) instanceof Architecture.Flow.Return) {
            convention.leave(cpu);
        } else {
            cpu.code.add(new Operation.Call(Set.of(), CallSite.of(Type.VOID, "llvm.trap", List.of())));
            cpu.code.add(new Operation.Unreachable());
        }
    }
}
