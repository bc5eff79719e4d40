package assay.semantics.exec;

import assay.ir.analysis.Cfg;
import assay.ir.edit.Operands;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A function's blocks as a nest of loops, irreducible ones too. Within each level, an edge leads forwards or back to
 * the head of a loop around it.
 */
final class Loops {
    private final Cfg cfg;
    private final Loop[] innermost;
    private final Loop whole;

    /** A block, or a loop. */
    record Part(int block, @Nullable Loop loop) {}

    /** The first part is the head. The outermost one is the function, which is no real loop. */
    record Loop(List<Part> parts, BitSet blocks) {
        int head() {
            return parts.getFirst().block();
        }
    }

    Loops(Cfg cfg) {
        this.cfg = cfg;
        innermost = new Loop[cfg.size()];
        BitSet all = new BitSet();
        all.set(0, cfg.size());
        if (cfg.hasCycle()) {
            whole = nest(0, all);
        } else {
            whole = new Loop(
                    Arrays.stream(cfg.reversePostOrder())
                            .mapToObj(block -> new Part(block, null))
                            .toList(),
                    all);
        }
    }

    Loop whole() {
        return whole;
    }

    /** The values that are used after the loop that defines them, where each trip may have left another. */
    Set<String> leaving() {
        if (!cfg.hasCycle()) {
            return Set.of();
        }
        Map<String, Loop> defined = new HashMap<>();
        Set<String> leaving = new HashSet<>();
        for (int block : cfg.reversePostOrder()) {
            cfg.block(block).instructions().forEach(instruction -> defined.put(instruction.name(), innermost[block]));
        }
        BiConsumer<Value, Integer> use = (value, block) -> {
            Loop loop = value instanceof Value.Local local ? defined.get(local.name()) : null;
            if (loop != null && block >= 0 && !loop.blocks.get(block)) {
                leaving.add(((Value.Local) value).name());
            }
        };
        for (int block : cfg.reversePostOrder()) {
            for (Instruction instruction : cfg.block(block).instructions()) {
                if (instruction.operation() instanceof Operation.Phi phi) {
                    phi.incoming().forEach(incoming -> use.accept(incoming.value(), cfg.index(incoming.block())));
                } else {
                    Operands.of(instruction.operation()).forEach(value -> use.accept(value, block));
                }
            }
        }
        return leaving;
    }

    private Loop nest(int head, BitSet blocks) {
        Loop loop = new Loop(new ArrayList<>(), blocks);
        Components components = new Components(head, blocks);
        components.visit(head);
        for (List<Integer> component : components.found.reversed()) {
            int first = component.getFirst();
            if (first == head
                    || (component.size() == 1
                            && Arrays.stream(cfg.successors(first)).noneMatch(next -> next == first))) {
                innermost[first] = loop;
                loop.parts.add(new Part(first, null));
            } else {
                BitSet inner = new BitSet();
                component.forEach(inner::set);
                loop.parts.add(new Part(first, nest(first, inner)));
            }
        }
        return loop;
    }

    /** Tarjan's strongly connected components, without the edges to the head. */
    private final class Components {
        private final int head;
        private final BitSet open;
        private final Map<Integer, Integer> places = new HashMap<>();
        private final List<Integer> stack = new ArrayList<>();
        private final List<List<Integer>> found = new ArrayList<>();

        Components(int head, BitSet blocks) {
            this.head = head;
            this.open = (BitSet) blocks.clone();
        }

        int visit(int block) {
            int place = stack.size();
            int lowest = place;
            places.put(block, place);
            stack.add(block);
            int[] successors = cfg.successors(block);
            for (int i = successors.length - 1; i >= 0; i--) {
                int next = successors[i];
                if (next != head && open.get(next)) {
                    Integer seen = places.get(next);
                    lowest = Math.min(lowest, seen != null ? seen : visit(next));
                }
            }
            if (lowest == place) {
                List<Integer> component = stack.subList(place, stack.size());
                found.add(List.copyOf(component));
                component.forEach(open::clear);
                component.clear();
            }
            return lowest;
        }
    }
}
