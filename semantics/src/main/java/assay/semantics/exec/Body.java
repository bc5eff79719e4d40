package assay.semantics.exec;

import assay.ir.analysis.Cfg;
import assay.ir.llvm.Block;
import assay.ir.llvm.CallSite;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import assay.semantics.state.Markers;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What is worked out once about a function, however often it is called. */
record Body(IrFunction function, Cfg cfg, Loops loops, Set<String> leaving, Map<String, Markers> markers) {
    static Body of(IrFunction function) {
        Cfg cfg = new Cfg(function);
        Loops loops = new Loops(cfg);
        return new Body(function, cfg, loops, loops.leaving(), markers(function));
    }

    /** By the name of the alloca. */
    private static Map<String, Markers> markers(IrFunction function) {
        Map<String, Value> casts = new HashMap<>();
        Map<Markers, List<Value>> operands = new EnumMap<>(Markers.class);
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
                            && !site.arguments().isEmpty() ->
                        operands.computeIfAbsent(
                                        callee.name().startsWith("llvm.lifetime.start")
                                                ? Markers.START
                                                : Markers.END_ONLY,
                                        _ -> new ArrayList<>())
                                .add(site.arguments().getLast().value());
                    default -> {}
                }
            }
        }
        Map<String, Markers> markers = new HashMap<>();
        // A start comes later in this order, and overrides an end.
        operands.forEach((kind, values) -> {
            for (Value value : values) {
                Value pointer = value;
                while (pointer instanceof Value.Local local && markers.put(local.name(), kind) != kind) {
                    pointer = casts.get(local.name());
                }
            }
        });
        return markers;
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
