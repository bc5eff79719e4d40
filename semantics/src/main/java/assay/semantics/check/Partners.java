package assay.semantics.check;

import assay.ir.edit.Lists;
import assay.semantics.model.Side;
import assay.semantics.state.Event;
import assay.semantics.state.Local;
import assay.semantics.state.Run;
import assay.semantics.term.Op;
import assay.semantics.term.Term;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** For an allocation of the source, the target's that shows in its place. */
final class Partners {
    private final Run source;
    private final Run target;
    private final Map<String, String> found = new HashMap<>();
    /** The allocations that have met their present partner. Meetings on paths that never go together must not part them. */
    private final Set<String> settled = new HashSet<>();
    /** A choice of objects is a graph, whose paths may be too many to walk. */
    private final Set<List<Term>> met = new HashSet<>();

    Partners(Run source, Run target) {
        this.source = source;
        this.target = target;
    }

    /** Notes that the two sides have pointers to these objects in the same place. */
    void meet(Term mine, Term theirs) {
        if (!mine.equals(theirs)) {
            pair(mine, theirs);
        } else if (source.heap.local(mine) instanceof Local own) {
            settled.add(own.key());
        }
    }

    private void pair(Term mine, Term theirs) {
        Local own = source.heap.local(mine);
        Local other = target.heap.local(theirs);
        if (own != null && other != null) {
            found.putIfAbsent(own.key(), other.key());
        } else if (mine.op() == Op.ITE && theirs.op() == Op.ITE && met.add(List.of(mine, theirs))) {
            pair(mine.arg(1), theirs.arg(1));
            pair(mine.arg(2), theirs.arg(2));
        }
    }

    /** Calls without side effects are no events, so what only they are given meets nowhere else. */
    void meetInFunctionalCalls() {
        List<Event> calls = source.world.functionalCalls;
        Map<String, List<Event>> byKind =
                calls.stream().filter(call -> call.side() == Side.TARGET).collect(Collectors.groupingBy(Event::kind));
        for (Event own : Lists.filter(calls, call -> call.side() == Side.SOURCE)) {
            for (Event other : byKind.getOrDefault(own.kind(), List.of())) {
                for (int i = 0; i < own.operands().size(); i++) {
                    Term mine = own.operands().get(i).object();
                    Term theirs = other.operands().get(i).object();
                    Term strangers = isAlone(source, mine, target)
                            .and(target.heap.is(theirs, _ -> true))
                            .or(isAlone(target, theirs, source).and(source.heap.is(mine, _ -> true)));
                    if (!strangers.isZero()) {
                        pair(mine, theirs);
                        source.doubtWhere(
                                strangers
                                        .and(own.before().path())
                                        .and(other.before().path()),
                                "a callee is given an allocation that has no partner on the other side");
                    }
                }
            }
        }
    }

    private static Term isAlone(Run run, Term object, Run other) {
        return run.heap.is(object, local -> other.heap.local(local.object()) == null);
    }

    /** Where both are allocations whose own partners have been made, so that one was taken for the other. */
    Term areSwapped(Term mine, Term theirs) {
        return source.heap.local(theirs) instanceof Local own
                        && target.heap.local(mine) instanceof Local other
                        && !found.isEmpty()
                        && isPassed(source, theirs)
                        && isPassed(target, mine)
                ? own.path().and(other.path())
                : source.no();
    }

    private static boolean isPassed(Run run, Term object) {
        return run.events.stream()
                .flatMap(event -> event.operands().stream())
                .anyMatch(lane -> lane.object().equals(object));
    }

    /** By their keys, those that would fit better than the present ones. */
    Map<String, String> better() {
        Map<String, String> better = new HashMap<>(found);
        better.keySet().removeAll(settled);
        return better;
    }
}
