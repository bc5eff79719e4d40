package assay.semantics.exec;

import assay.ir.llvm.Value;
import assay.semantics.model.Lane;
import assay.semantics.state.Run;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values of one call. */
final class Frame {
    final Machine machine;
    final Run run;
    final Body body;
    /** The values that leave a loop, as they are on the current path. Never changed in place. */
    Map<String, List<Lane>> carried = Map.of();

    private final Map<String, List<Lane>> values = new HashMap<>();
    private final Set<String> used = new HashSet<>();

    Frame(Machine machine, Body body) {
        this.machine = machine;
        this.run = machine.run;
        this.body = body;
    }

    void define(String name, List<Lane> lanes) {
        values.put(name, lanes);
        used.remove(name);
        if (body.leaving().contains(name)) {
            carried = new HashMap<>(carried);
            carried.put(name, lanes);
        }
    }

    /** A value that is defined, without using it. */
    @Nullable
    List<Lane> peek(Value value) {
        return value instanceof Value.Local local
                ? carried.getOrDefault(local.name(), values.get(local.name()))
                : machine.constants.evaluate(value);
    }

    /** Each use sees its own choice of any undef. */
    List<Lane> use(Value value) {
        List<Lane> lanes = Objects.requireNonNull(peek(value));
        if (value instanceof Value.Local local
                && hasUndef(lanes)
                && (!used.add(local.name()) || carried.containsKey(local.name()))) {
            return run.undefs.refresh(lanes);
        }
        return lanes;
    }

    Lane scalar(Value value) {
        return use(value).getFirst();
    }

    private boolean hasUndef(List<Lane> lanes) {
        for (Lane lane : lanes) {
            if (lane.has(run.side.undef())) {
                return true;
            }
        }
        return false;
    }
}
