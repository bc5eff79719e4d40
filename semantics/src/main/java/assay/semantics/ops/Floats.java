package assay.semantics.ops;

import assay.ir.llvm.BinaryOp;
import assay.ir.llvm.CastOp;
import assay.ir.llvm.Flag;
import assay.ir.llvm.FloatPredicate;
import assay.ir.llvm.Type;
import assay.semantics.model.Lane;
import assay.semantics.model.Unsupported;
import assay.semantics.state.Run;
import java.util.List;
import java.util.Set;

/** The floating-point instructions. */
public final class Floats {
    private Floats() {}

    public static Lane binary(Run run, BinaryOp op, Set<Flag> flags, Type type, Lane left, Lane right) {
        throw new Unsupported("floating-point arithmetic");
    }

    public static Lane negate(Run run, Set<Flag> flags, Type type, Lane lane) {
        throw new Unsupported("floating-point arithmetic");
    }

    public static Lane compare(Run run, FloatPredicate predicate, Set<Flag> flags, Type type, Lane left, Lane right) {
        throw new Unsupported("floating-point arithmetic");
    }

    public static Lane convert(Run run, CastOp op, Set<Flag> flags, Type from, Type to, Lane lane) {
        throw new Unsupported("floating-point arithmetic");
    }

    public static List<Lane> flagged(Run run, Set<Flag> flags, Type type, List<Lane> lanes) {
        if (flags.stream().anyMatch(flag -> !flag.isTailKind())) {
            throw new Unsupported("fast-math flags");
        }
        return lanes;
    }
}
