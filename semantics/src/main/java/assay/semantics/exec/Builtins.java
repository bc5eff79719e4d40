package assay.semantics.exec;

import assay.ir.edit.Intrinsics;
import assay.semantics.memory.Allocations;
import assay.semantics.memory.MemoryIntrinsics;
import assay.semantics.memory.SpaceCasts;
import assay.semantics.ops.Builtin;
import assay.semantics.ops.FloatIntrinsics;
import assay.semantics.ops.IntegerIntrinsics;
import assay.semantics.ops.VectorIntrinsics;
import assay.semantics.ops.X86Intrinsics;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The table of intrinsics. */
final class Builtins {
    private static final Map<String, Builtin> TABLE = new HashMap<>();

    static {
        IntegerIntrinsics.register(TABLE);
        VectorIntrinsics.register(TABLE);
        FloatIntrinsics.register(TABLE);
        X86Intrinsics.register(TABLE);
        MemoryIntrinsics.register(TABLE);
        Allocations.register(TABLE);
        SpaceCasts.register(TABLE);
        Assumptions.register(TABLE);
        Variadics.register(TABLE);
    }

    private Builtins() {}

    static @Nullable Builtin intrinsic(String name) {
        Builtin exact = TABLE.get(name);
        return exact != null ? exact : TABLE.get(Intrinsics.baseName(name));
    }
}
