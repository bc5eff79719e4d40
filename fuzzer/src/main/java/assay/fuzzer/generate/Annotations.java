package assay.fuzzer.generate;

import assay.ir.llvm.Attribute;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import assay.optimizer.toolchain.Feature;
import java.util.ArrayList;
import java.util.List;

/** Metadata on loads and stores. */
final class Annotations {
    private Annotations() {}

    static List<Metadata.Attachment> onLoad(Draft draft, Type type) {
        List<Metadata.Attachment> metadata = new ArrayList<>(onAccess(draft));
        if (type instanceof Type.Int integer && integer.bits() > 1 && draft.decorate()) {
            Attribute.Range range = Attributes.range(draft.dice, draft.constants, integer);
            metadata.add(attach("range", new Metadata.Constant(range.low()), new Metadata.Constant(range.high())));
        }
        if (type instanceof Type.Pointer && draft.decorate()) {
            metadata.add(draft.dice.percent(50) ? attach("nonnull") : attach("align", number(4)));
        }
        if (draft.context.has(Feature.NOUNDEF) && draft.decorate()) {
            metadata.add(attach("noundef"));
        }
        return metadata;
    }

    /** Promises that accesses of two kinds do not overlap. */
    static List<Metadata.Attachment> onAccess(Draft draft) {
        if (!draft.dice.percent(draft.swarm.attributes() / 2)) {
            return List.of();
        }
        if (draft.dice.percent(50)) {
            Metadata type = tuple(
                    new Metadata.Text(draft.dice.oneOf("left", "right")), tuple(new Metadata.Text("root")), number(0));
            return List.of(attach("tbaa", type, type, number(0)));
        }
        Metadata scope = tuple(new Metadata.Text(draft.name), tuple(new Metadata.Text("domain")));
        return List.of(attach(draft.dice.oneOf("alias.scope", "noalias"), scope));
    }

    private static Metadata.Attachment attach(String kind, Metadata... elements) {
        return new Metadata.Attachment(kind, tuple(elements));
    }

    private static Metadata tuple(Metadata... elements) {
        return new Metadata.Tuple(List.of(elements), false);
    }

    private static Metadata number(long value) {
        return new Metadata.Constant(Value.integer(Type.I64, value));
    }
}
