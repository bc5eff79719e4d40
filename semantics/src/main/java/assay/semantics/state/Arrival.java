package assay.semantics.state;

import assay.semantics.model.Lane;
import assay.semantics.model.Marks;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A state on its way to a block or out of a function, with the lanes that it takes along. */
public record Arrival(State state, List<Lane> value) {
    /** One arrival for several whose paths exclude each other. */
    public static Arrival merge(List<Arrival> arrivals) {
        Arrival last = arrivals.getLast();
        if (arrivals.size() == 1) {
            return last;
        }
        Terms terms = last.state.path().terms();
        // Leaving out what all paths share makes a diamond give the same terms as a select.
        Set<Term> shared = new LinkedHashSet<>(last.state.path().conjuncts());
        for (Arrival arrival : arrivals) {
            shared.retainAll(new HashSet<>(arrival.state.path().conjuncts()));
        }
        List<Term> ways = new ArrayList<>();
        for (Arrival arrival : arrivals) {
            List<Term> own = new ArrayList<>(arrival.state.path().conjuncts());
            own.removeAll(shared);
            ways.add(terms.all(own));
        }
        Term path = terms.all(List.copyOf(shared)).and(terms.any(ways));
        State state = last.state;
        List<Lane> value = last.value;
        for (int i = arrivals.size() - 2; i >= 0; i--) {
            Term way = ways.get(i);
            State other = arrivals.get(i).state;
            state = new State(
                    path,
                    Memory.ite(way, other.memory(), state.memory()),
                    Memory.ite(way, other.lives(), state.lives()),
                    way.ite(other.position(), state.position()),
                    Marks.ite(way, other.escaped(), state.escaped()));
            value = Lane.ite(way, arrivals.get(i).value, value);
        }
        return new Arrival(state, value);
    }
}
