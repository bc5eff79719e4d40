package assay.semantics.term;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A variable or an uninterpreted function. Each is distinct from every other, whatever its name. */
public final class Symbol {
    private final int id;
    private final String name;
    private final int width;
    private final Role role;
    private final Shape shape;
    private final List<Term> hints;

    Symbol(int id, String name, int width, Role role, Shape shape, List<Term> hints) {
        this.id = id;
        this.name = name;
        this.width = width;
        this.role = role;
        this.shape = shape;
        this.hints = hints;
    }

    public String name() {
        return name;
    }

    public int width() {
        return width;
    }

    public Role role() {
        return role;
    }

    public Shape shape() {
        return shape;
    }

    /** Values worth trying for a choice, the likeliest first. They hold no choice of the source. */
    public List<Term> hints() {
        return hints;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
