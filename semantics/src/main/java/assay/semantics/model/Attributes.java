package assay.semantics.model;

import assay.ir.llvm.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Looks into lists of attributes whose groups are expanded. */
public final class Attributes {
    private Attributes() {}

    public static @Nullable Attribute find(List<Attribute> attributes, String name) {
        for (Attribute attribute : attributes) {
            if (attribute.name().equals(name)) {
                return attribute;
            }
        }
        return null;
    }

    public static boolean has(List<Attribute> attributes, String name) {
        return find(attributes, name) != null;
    }

    /** The largest number that an attribute of this name has, or 0. */
    public static long size(List<Attribute> attributes, String name) {
        long size = 0;
        for (Attribute attribute : attributes) {
            if (attribute instanceof Attribute.Sized sized && sized.name().equals(name)) {
                size = Math.max(size, sized.value());
            }
        }
        return size;
    }

    /** What stands between the parentheses, or after the equals sign, of each attribute of this name. */
    public static List<String> texts(List<Attribute> attributes, String name) {
        List<String> texts = new ArrayList<>();
        for (Attribute attribute : attributes) {
            if (attribute.name().equals(name)) {
                switch (attribute) {
                    case Attribute.Compound compound -> texts.add(compound.arguments());
                    case Attribute.Sized sized -> texts.add(Long.toString(sized.value()));
                    case Attribute.Quoted quoted -> texts.add(Objects.requireNonNullElse(quoted.value(), ""));
                    default -> {}
                }
            }
        }
        return texts;
    }

    public static List<Attribute> join(List<Attribute> some, List<Attribute> more) {
        if (some.isEmpty() || more.isEmpty()) {
            return some.isEmpty() ? more : some;
        }
        List<Attribute> all = new ArrayList<>(some);
        all.addAll(more);
        return all;
    }
}
