package assay.fuzzer.generate;

import assay.ir.llvm.Type;
import assay.ir.llvm.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The values that dominate the point where a function is growing, and which of them nothing uses yet. */
final class Scope {
    private final List<Value> values = new ArrayList<>();
    private final Set<Value> used = new HashSet<>();

    void define(Value value) {
        values.add(value);
    }

    void use(Value value) {
        used.add(value);
    }

    /** Makes the value a loose end again, so that it gets another use. */
    void release(Value value) {
        used.remove(value);
    }

    boolean reaches(Value value) {
        return !(value instanceof Value.Local) || values.contains(value);
    }

    /** A mark for {@link #leave} and {@link #unusedSince}. */
    int enter() {
        return values.size();
    }

    void leave(int mark) {
        values.subList(mark, values.size()).clear();
    }

    List<Value> unusedSince(int mark) {
        return values.subList(mark, values.size()).stream()
                .filter(value -> !used.contains(value))
                .toList();
    }

    /** Prefers unused and recent values, which makes deep expressions and little dead code. */
    @Nullable
    Value pick(Dice dice, Predicate<Type> wanted) {
        List<Value> fitting =
                values.stream().filter(value -> wanted.test(value.type())).toList();
        if (fitting.isEmpty()) {
            return null;
        }
        List<Value> fresh =
                fitting.stream().filter(value -> !used.contains(value)).toList();
        if (!fresh.isEmpty() && dice.percent(70)) {
            return dice.recent(fresh);
        }
        return dice.percent(60) ? dice.recent(fitting) : dice.pick(fitting);
    }
}
