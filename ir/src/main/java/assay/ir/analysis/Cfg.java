package assay.ir.analysis;

import assay.ir.llvm.Block;
import assay.ir.llvm.IrFunction;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The control-flow graph of a function, with its dominators. Blocks are numbered by their place in the function, so
 * the entry is 0. The arrays that it returns are its own: do not change them.
 */
public final class Cfg {
    private final List<Block> blocks;
    private final Map<String, Integer> indices;
    private final int[][] successors;
    private final int[][] predecessors;
    private final int[] order;

    /** Each block's place in {@link #order}, or -1. */
    private final int[] rank;

    private final Dominators dominators;

    /** The function must have a body, and define every label that it uses. */
    public Cfg(IrFunction function) {
        blocks = function.blocks();
        int size = blocks.size();
        indices = HashMap.newHashMap(size);
        for (int i = 0; i < size; i++) {
            indices.put(blocks.get(i).label(), i);
        }
        successors = new int[size][];
        for (int i = 0; i < size; i++) {
            List<String> targets = blocks.get(i).terminator().successors();
            successors[i] = new int[targets.size()];
            for (int k = 0; k < targets.size(); k++) {
                successors[i][k] = Objects.requireNonNull(indices.get(targets.get(k)));
            }
        }
        predecessors = reverse(successors);
        order = reversePostOrder(successors);
        rank = new int[size];
        Arrays.fill(rank, -1);
        for (int i = 0; i < order.length; i++) {
            rank[order[i]] = i;
        }
        dominators = new Dominators(predecessors, order, rank);
    }

    public int size() {
        return blocks.size();
    }

    public Block block(int index) {
        return blocks.get(index);
    }

    /** The number of the block with this label, or -1. */
    public int index(String label) {
        return indices.getOrDefault(label, -1);
    }

    /** Once for each edge, in the terminator's order. */
    public int[] successors(int block) {
        return successors[block];
    }

    /** Once for each edge, in ascending order, unreachable blocks included. */
    public int[] predecessors(int block) {
        return predecessors[block];
    }

    /** The reachable blocks, each before its successors except along back edges. */
    public int[] reversePostOrder() {
        return order;
    }

    public boolean isReachable(int block) {
        return rank[block] >= 0;
    }

    /** Whether an edge goes backwards in the reverse post-order. Every cycle has one, irreducible ones too. */
    public boolean isBackEdge(int from, int to) {
        return isReachable(from) && rank[to] <= rank[from];
    }

    /** Whether a cycle can be reached from the entry. */
    public boolean hasCycle() {
        for (int from : order) {
            for (int to : successors[from]) {
                if (isBackEdge(from, to)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A block dominates itself. As in LLVM, every block dominates an unreachable one. */
    public boolean dominates(int dominator, int block) {
        return !isReachable(block) || (isReachable(dominator) && dominators.isAncestor(dominator, block));
    }

    /** Whether every path from the entry to a block takes the edge, which must be the only one between its ends. */
    public boolean edgeDominates(int from, int to, int block) {
        for (int predecessor : predecessors[to]) {
            if (predecessor != from && !dominates(to, predecessor)) {
                return !isReachable(block);
            }
        }
        return dominates(to, block);
    }

    private static int[][] reverse(int[][] edges) {
        int[] counts = new int[edges.length];
        for (int[] targets : edges) {
            for (int target : targets) {
                counts[target]++;
            }
        }
        int[][] reversed = new int[edges.length][];
        for (int i = 0; i < edges.length; i++) {
            reversed[i] = new int[counts[i]];
        }
        for (int from = edges.length - 1; from >= 0; from--) {
            for (int target : edges[from]) {
                reversed[target][--counts[target]] = from;
            }
        }
        return reversed;
    }

    /** Successors are visited last to first, which leaves the first of them earliest in the order. */
    private static int[] reversePostOrder(int[][] edges) {
        int[] finished = new int[edges.length];
        int free = edges.length;
        int[] taken = new int[edges.length];
        boolean[] seen = new boolean[edges.length];
        int[] stack = new int[edges.length];
        int top = 0;
        seen[0] = true;
        while (top >= 0) {
            int block = stack[top];
            if (taken[block] == edges[block].length) {
                finished[--free] = block;
                top--;
            } else {
                int next = edges[block][edges[block].length - ++taken[block]];
                if (!seen[next]) {
                    seen[next] = true;
                    stack[++top] = next;
                }
            }
        }
        return Arrays.copyOfRange(finished, free, edges.length);
    }
}
