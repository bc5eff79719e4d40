package assay.fuzzer.campaign;

import assay.corpus.Suspect;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The suspects that wait for triage, in lanes. The lane that has had the fewest turns for its yield goes first. */
final class Backlog {
    private static final int LANE_LENGTH = 64;
    private static final int SAVED_PER_LANE = 4;

    private final Map<String, Lane> lanes = new LinkedHashMap<>();
    private final Set<Suspect> inHand = Collections.newSetFromMap(new IdentityHashMap<>());

    private static final class Lane {
        final Deque<Suspect> waiting = new ArrayDeque<>();
        final Set<String> causes = new HashSet<>();
        int turns;
        int novelties;

        /** What needs an undef argument is of a known class, and can wait. */
        double staleness() {
            return waiting.getFirst().needsUndef() ? 1 + 4.0 * turns : turns / (1.0 + 4 * novelties);
        }
    }

    /** False if its lane is full. */
    boolean add(Suspect suspect) {
        Lane lane = lane(suspect);
        return lane.waiting.size() < LANE_LENGTH && lane.waiting.add(suspect);
    }

    /** The next suspect from a lane whose {@link Lane#staleness} is at most this. */
    @Nullable
    Suspect take(double staleness) {
        Lane best = lanes.values().stream()
                .filter(lane -> !lane.waiting.isEmpty())
                .min(Comparator.comparingDouble(Lane::staleness))
                .orElse(null);
        if (best == null || best.staleness() > staleness) {
            return null;
        }
        best.turns++;
        inHand.add(best.waiting.getFirst());
        return best.waiting.remove();
    }

    /** @param novel whether this is a new finding outside the known classes */
    void explain(Suspect suspect, String cause, boolean novel) {
        lane(suspect).causes.add(cause);
        lane(suspect).novelties += novel ? 1 : 0;
    }

    /** The one cause that the suspect's lane has led to, if there is just one. */
    @Nullable
    String soleCause(Suspect suspect) {
        Set<String> causes = lane(suspect).causes;
        return causes.size() == 1 ? causes.iterator().next() : null;
    }

    void finish(Suspect suspect) {
        inHand.remove(suspect);
    }

    /** The first few of each lane: what is saved is written every second. */
    List<Suspect> toSave() {
        return Stream.concat(
                        inHand.stream(),
                        lanes.values().stream()
                                .flatMap(lane -> lane.waiting.stream().limit(SAVED_PER_LANE)))
                .toList();
    }

    private Lane lane(Suspect suspect) {
        return lanes.computeIfAbsent(suspect.lane(), _ -> new Lane());
    }
}
