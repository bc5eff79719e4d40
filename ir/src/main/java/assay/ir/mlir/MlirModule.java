package assay.ir.mlir;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A file of MLIR.
 *
 * @param aliases what each name such as {@code #map} or {@code !t} stands for
 * @param root the outermost operation, mostly {@code builtin.module}
 * @param resources the section between <code>{-#</code> and <code>#-}</code> as written, or empty
 */
public record MlirModule(Map<String, String> aliases, Op root, String resources) {
    public static MlirModule of(List<Op> operations) {
        return new MlirModule(
                Map.of(),
                Op.of("builtin.module", List.of(), List.of()).withRegions(List.of(Region.of(List.of(), operations))),
                "");
    }

    public MlirModule withRoot(Op changed) {
        return new MlirModule(aliases, changed, resources);
    }

    /** The operations directly inside the root. */
    public List<Op> top() {
        return root.regions().stream()
                .flatMap(region -> region.blocks().stream())
                .flatMap(block -> block.operations().stream())
                .toList();
    }

    /** Every operation inside the root. */
    public List<Op> all() {
        List<Op> all = new ArrayList<>();
        root.walk(all::add);
        return all.subList(1, all.size());
    }
}
