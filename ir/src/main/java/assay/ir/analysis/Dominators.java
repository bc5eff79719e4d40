package assay.ir.analysis;

import java.util.Arrays;

/** The dominator tree, by the iteration of Cooper, Harvey and Kennedy, numbered so that a query takes constant time. */
final class Dominators {

    private final int[] first;
    private final int[] size;

    Dominators(int[][] predecessors, int[] order, int[] rank) {
        int[] parent = parents(predecessors, order, rank);
        size = new int[rank.length];
        for (int i = order.length - 1; i > 0; i--) {
            size[parent[order[i]]] += ++size[order[i]];
        }
        size[0]++;
        first = new int[rank.length];
        int[] used = new int[rank.length];
        for (int i = 1; i < order.length; i++) {
            int block = order[i];
            first[block] = first[parent[block]] + 1 + used[parent[block]];
            used[parent[block]] += size[block];
        }
    }

    boolean isAncestor(int ancestor, int block) {
        return first[ancestor] <= first[block] && first[block] < first[ancestor] + size[ancestor];
    }

    private static int[] parents(int[][] predecessors, int[] order, int[] rank) {
        int[] parents = new int[rank.length];
        Arrays.fill(parents, -1);
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = 1; i < order.length; i++) {
                int[] sources = predecessors[order[i]];
                int common = -1;
                // Last to first, so that an exit that a long chain of blocks shares climbs the chain only once.
                for (int k = sources.length - 1; k >= 0; k--) {
                    if (sources[k] == 0 || parents[sources[k]] >= 0) {
                        common = common < 0 ? sources[k] : meet(parents, rank, common, sources[k]);
                    }
                }
                changed |= parents[order[i]] != common;
                parents[order[i]] = common;
            }
        }
        return parents;
    }

    private static int meet(int[] parents, int[] rank, int left, int right) {
        int a = left;
        int b = right;
        while (a != b) {
            if (rank[a] > rank[b]) {
                a = parents[a];
            } else {
                b = parents[b];
            }
        }
        return a;
    }
}
