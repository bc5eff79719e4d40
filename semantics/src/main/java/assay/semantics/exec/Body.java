package assay.semantics.exec;

import assay.ir.analysis.Cfg;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What is worked out once about a function, however often it is called. */
record Body(IrFunction function, Cfg cfg, Loops loops, Set<String> leaving, Set<String> marked) {
    static Body of(IrFunction function) {
        Cfg cfg = new Cfg(function);
        Loops loops = new Loops(cfg);
        return new Body(function, cfg, loops, loops.leaving(), marked(function));
    }

    /** The allocas that are dead until {@code llvm.lifetime.start}. */
    private static Set<String> marked(IrFunction function) {
        Map<String, Value> casts = new HashMap<>();
        List<Value> started = new ArrayList<>();
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                switch (instruction.operation()) {
                    case Operation.Cast cast -> casts.put(instruction.name(), cast.value());
                    case Operation.GetElementPtr address
                    when address.indices().stream().allMatch(index -> index.equals(Value.zero(index.type()))) ->
                        casts.put(instruction.name(), address.base());
                    case Operation.Call(var _, CallSite site)
                    when site.callee() instanceof Value.Global callee
                            && callee.name().startsWith("llvm.lifetime.")
                            && !site.arguments().isEmpty() -> {
                        if (callee.name().startsWith("llvm.lifetime.start")) {
                            started.add(site.arguments().getLast().value());
                        }
                    }
                    default -> {}
                }
            }
        }
        Set<String> marked = new HashSet<>();
        for (Value value : started) {
            Value pointer = value;
            while (pointer instanceof Value.Local local && marked.add(local.name())) {
                pointer = casts.get(local.name());
            }
        }
        return marked;
    }

    List<Instruction> phis(int block) {
        List<Instruction> instructions = cfg.block(block).instructions();
        int count = 0;
        while (instructions.get(count).operation() instanceof Operation.Phi) {
            count++;
        }
        return instructions.subList(0, count);
    }
}
