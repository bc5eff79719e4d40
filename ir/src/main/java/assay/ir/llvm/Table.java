package assay.ir.llvm;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A module's entries of one kind, in the order of the text. A few can be taken out without a walk over all. */
public final class Table<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> entries;
    private volatile @Nullable Map<K, Integer> positions;

    private Table(Map<K, V> entries) {
        this.entries = entries;
    }

    /** A view of the map, which must not change any more. */
    public static <K, V> Table<K, V> of(Map<K, V> entries) {
        return entries instanceof Table<K, V> table ? table : new Table<>(entries);
    }

    /** The entries with these keys, in this table's order. */
    public Map<K, V> only(Set<K> wanted) {
        List<K> keys = new ArrayList<>(wanted);
        keys.removeIf(key -> !entries.containsKey(key));
        if (keys.size() == entries.size()) {
            return this;
        }
        if (keys.size() > 1) {
            keys.sort(Comparator.comparing(positions()::get));
        }
        Map<K, V> kept = LinkedHashMap.newLinkedHashMap(keys.size());
        keys.forEach(key -> kept.put(key, entries.get(key)));
        return kept;
    }

    private Map<K, Integer> positions() {
        Map<K, Integer> known = positions;
        if (known == null) {
            known = HashMap.newHashMap(entries.size());
            for (K key : entries.keySet()) {
                known.put(key, known.size());
            }
            positions = known;
        }
        return known;
    }

    @Override
    public @Nullable V get(Object key) {
        return entries.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public Set<K> keySet() {
        return entries.keySet();
    }

    @Override
    public Collection<V> values() {
        return entries.values();
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return entries.entrySet();
    }
}
