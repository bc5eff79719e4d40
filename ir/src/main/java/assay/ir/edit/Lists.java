package assay.ir.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Edits of the short lists that IR is made of, for which a stream costs more than the work. */
public final class Lists {
    private Lists() {}

    public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> f) {
        if (items.isEmpty()) {
            return List.of();
        }
        List<R> mapped = new ArrayList<>(items.size());
        for (T item : items) {
            mapped.add(f.apply(item));
        }
        return mapped;
    }

    /** Asks about each item once, in order. */
    public static <T> List<T> filter(List<T> items, Predicate<? super T> keep) {
        if (items.isEmpty()) {
            return items;
        }
        List<T> kept = new ArrayList<>(items.size());
        for (T item : items) {
            if (keep.test(item)) {
                kept.add(item);
            }
        }
        return kept;
    }

    public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
