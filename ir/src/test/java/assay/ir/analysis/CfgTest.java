package assay.ir.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import assay.ir.llvm.Block;
import assay.ir.llvm.Instruction;
import assay.ir.llvm.IrFunction;
import assay.ir.llvm.Operation;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CfgTest {
    @Property(seed = "1", tries = 300)
    void aBlockDominatesWhatCannotBeReachedWithoutIt(@ForAll long seed) {
        Random random = new Random(seed);
        int size = 2 + random.nextInt(9);
        List<Block> blocks = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            Operation branch = new Operation.Branch(
                    Value.zero(Type.I1), "b" + random.nextInt(1, size), "b" + random.nextInt(1, size));
            blocks.add(new Block("b" + i, List.of(new Instruction(null, branch))));
        }
        Cfg cfg = new Cfg(IrFunction.of("f", Type.VOID, List.of(), blocks));
        for (int without = 0; without < size; without++) {
            BitSet reached = new BitSet();
            reach(cfg, 0, without, reached);
            for (int block = 0; block < size; block++) {
                assertThat(cfg.dominates(without, block)).isEqualTo(!reached.get(block));
            }
        }
        assertThat(cfg.hasCycle()).as("no block returns").isTrue();
    }

    private static void reach(Cfg cfg, int block, int without, BitSet reached) {
        if (block != without && !reached.get(block)) {
            reached.set(block);
            for (int next : cfg.successors(block)) {
                reach(cfg, next, without, reached);
            }
        }
    }
}
