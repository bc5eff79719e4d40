package assay.semantics.memory;

import assay.ir.llvm.IrModule;
import assay.ir.llvm.Metadata;
import assay.ir.llvm.Value;
import assay.semantics.model.Unsupported;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether two {@code !tbaa} tags let their accesses overlap, by the LangRef's rule for struct paths. */
final class TypeTags {
    private static final int DEEPEST = 100;

    private final IrModule module;

    /** A type, and an offset into it. */
    private record Position(List<Metadata> type, long offset) {}

    TypeTags(IrModule module) {
        this.module = module;
    }

    boolean mayAlias(@Nullable Metadata one, @Nullable Metadata other) {
        if (one == null || other == null || one.equals(other)) {
            return true;
        }
        List<Position> first = descent(one);
        List<Position> second = descent(other);
        return !first.getLast().type.equals(second.getLast().type)
                || first.contains(second.getFirst())
                || second.contains(first.getFirst());
    }

    /** Whether the tag says that the memory never changes. */
    boolean isImmutable(@Nullable Metadata node) {
        List<Metadata> tag = node == null ? List.of() : elements(node);
        int flag = isPath(tag) ? 3 : 2;
        return tag.size() > flag && number(tag.get(flag)) != 0;
    }

    private boolean isPath(List<Metadata> tag) {
        return tag.size() >= 3 && !elements(tag.getFirst()).isEmpty();
    }

    /** From a tag's base type through the fields at its offset, then through the parents of the scalar to the root. */
    private List<Position> descent(Metadata node) {
        List<Metadata> tag = elements(node);
        Position position =
                isPath(tag) ? new Position(elements(tag.getFirst()), number(tag.get(2))) : new Position(tag, 0);
        List<Position> positions = new ArrayList<>(List.of(position));
        while (position.type.size() > 1) {
            List<Metadata> type = position.type;
            if ((!elements(type.getFirst()).isEmpty() && type.size() > 2) || positions.size() > DEEPEST) {
                throw new Unsupported("this form of !tbaa");
            }
            int field = 1;
            while (field + 3 < type.size() && number(type.get(field + 3)) <= position.offset) {
                field += 2;
            }
            long start = field + 1 < type.size() ? number(type.get(field + 1)) : 0;
            position = new Position(elements(type.get(field)), Math.max(0, position.offset - start));
            positions.add(position);
        }
        return positions;
    }

    private List<Metadata> elements(Metadata node) {
        return module.resolve(node) instanceof Metadata.Tuple tuple ? tuple.elements() : List.of();
    }

    private static long number(Metadata node) {
        return node instanceof Metadata.Constant(Value.Int integer)
                ? integer.value().longValue()
                : 0;
    }
}
