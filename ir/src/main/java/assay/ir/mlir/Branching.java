package assay.ir.mlir;

import assay.ir.edit.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the branches of {@code cf} and {@code llvm} divide their operands among their successors. */
public final class Branching {
    private Branching() {}

    /** The arguments for each successor; null for an operation whose division is not known. */
    public static @Nullable List<List<Val>> arguments(Op branch) {
        List<Val> operands = branch.operands();
        List<Integer> segments = Lists.map(branch.numbers("operandSegmentSizes"), BigInteger::intValue);
        String kind = branch.name().replaceFirst("^(cf|llvm)\\.", "");
        if (kind.equals("br")) {
            return List.of(operands);
        } else if (segments.size() != 3 || !(kind.equals("cond_br") || kind.equals("switch"))) {
            return null;
        }
        List<Integer> sizes = Lists.concat(
                segments.subList(1, 2),
                kind.equals("switch")
                        ? Lists.map(branch.numbers("case_operand_segments"), BigInteger::intValue)
                        : segments.subList(2, 3));
        List<List<Val>> arguments = new ArrayList<>();
        int at = 1;
        for (int size : sizes) {
            arguments.add(operands.subList(at, at + size));
            at += size;
        }
        return arguments;
    }
}
