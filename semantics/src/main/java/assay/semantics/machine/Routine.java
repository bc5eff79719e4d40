package assay.semantics.machine;

import assay.ir.analysis.Cfg;
import assay.ir.edit.Lists;
import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The basic blocks of the code that can be reached from a label. */
final class Routine {
    /** Block 0 stands for the entry, and holds no statement. */
    final Cfg cfg;

    private final Assembly assembly;
    private final TreeSet<Integer> starts = new TreeSet<>();

    Routine(Assembly assembly, String label) {
        this.assembly = assembly;
        int entry = assembly.find(label);
        Set<Integer> seen = new HashSet<>();
        starts.add(entry);
        for (Deque<Integer> pending = new ArrayDeque<>(List.of(entry)); !pending.isEmpty(); ) {
            int at = pending.pop();
            if (seen.add(at)) {
                List<Integer> next = successors(at);
                pending.addAll(next);
                if (!(flow(at) instanceof Architecture.Flow.Next)) {
                    starts.addAll(next);
                }
            }
        }
        List<Block> blocks = new ArrayList<>(List.of(block("entry", List.of(entry))));
        starts.forEach(start -> blocks.add(block(label(start), successors(last(start)))));
        cfg = new Cfg(IrFunction.of(label, Type.VOID, List.of(), blocks));
    }

    /** The statements of a block, in order. */
    List<Statement> statements(int block) {
        int start = Integer.parseInt(cfg.block(block).label().substring("at.".length()));
        return IntStream.rangeClosed(start, last(start)).mapToObj(assembly::at).toList();
    }

    private int last(int start) {
        int at = start;
        while (flow(at) instanceof Architecture.Flow.Next && !starts.contains(at + 1)) {
            at++;
        }
        return at;
    }

    private Architecture.Flow flow(int at) {
        Statement statement = assembly.at(at);
        return statement.mnemonic().equals(Statement.END)
                ? Architecture.Flow.TRAP
                : assembly.architecture.flow(statement);
    }

    /** A branch's target comes first. */
    private List<Integer> successors(int at) {
        return switch (flow(at)) {
            case Architecture.Flow.Next _ -> List.of(at + 1);
            case Architecture.Flow.Jump(String target) -> List.of(assembly.find(target));
            case Architecture.Flow.Branch(String target) ->
                Stream.of(assembly.find(target), at + 1).distinct().toList();
            case Architecture.Flow.Return _, Architecture.Flow.Trap _ -> List.of();
        };
    }

    private static Block block(String label, List<Integer> successors) {
        Operation exit = new Operation.IndirectBranch(Value.zero(Type.PTR), Lists.map(successors, Routine::label));
        return new Block(label, List.of(new Instruction(null, exit)));
    }

    private static String label(int start) {
        return "at." + start;
    }
}
