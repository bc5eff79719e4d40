package assay.semantics.check;

import assay.semantics.exec.Machine;
import assay.semantics.model.Lane;
import assay.semantics.model.Origin;
import assay.semantics.model.Side;
import assay.semantics.state.Hazard;
import assay.semantics.state.Local;
import assay.semantics.state.Run;
import assay.semantics.state.State;
import assay.semantics.state.World;
import assay.semantics.term.Rewriter;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of each side, and what is to be shown of the two. */
final class Problem {
    final World world;
    final Terms terms;
    final Run source;
    final Run target;
    final Arguments arguments;
    final List<Lane> sourceValue;
    final List<Lane> targetValue;
    /** The source is defined. */
    final Term defined;
    /** The source was not cut off, so it cannot become undefined later. */
    final Term ends;
    /** A run was cut off at the bound. */
    final Term beyond;

    final List<Obligation> obligations;
    final Map<String, String> partners;

    /** The target runs first, so that the source can place its allocations as the target did. */
    Problem(World world, boolean poison, boolean undef) {
        this.world = world;
        terms = world.terms;
        if (undef) {
            world.allowUndefInputs();
        }
        target = new Run(world, Side.TARGET, false);
        source = new Run(world, Side.SOURCE, false);
        arguments = new Arguments(target, poison, undef);
        targetValue = new Machine(target).execute(arguments.of(target));
        sourceValue = new Machine(source).execute(arguments.of(source));
        Comparison comparison = new Comparison(source, target);
        partners = comparison.partners();
        Rewriter shown = shownAddresses();
        defined = shown.apply(Hazard.any(terms, source.undefined).not().and(arguments.precondition(source)));
        ends = shown.apply(terms.any(source.beyond.stream().map(State::path).toList()))
                .not();
        beyond = ends.not().or(terms.any(target.beyond.stream().map(State::path).toList()));
        obligations = comparison.obligations().stream()
                .map(each -> each.with(shown.apply(each.broken())))
                .filter(each -> !each.broken().isZero())
                .toList();
    }

    /** An address that the outside sees has to be the target's, so it is no choice. */
    private Rewriter shownAddresses() {
        Map<Term, Term> fixed = new HashMap<>();
        for (Local local : source.heap.locals()) {
            if (source.heap.isShown(local) && !local.address().symbol().hints().isEmpty()) {
                fixed.put(local.address(), local.address().symbol().hints().getFirst());
            }
        }
        return Rewriter.replacing(fixed);
    }

    List<Hazard> doubts() {
        return Stream.concat(source.doubts.stream(), target.doubts.stream()).toList();
    }

    /** Where the source does anything but return poison. */
    Term isMeaningful() {
        Term poison = terms.all(sourceValue.stream().map(Lane::poison).toList());
        boolean silent = !sourceValue.isEmpty()
                && source.events.size() == 1
                && source.writes.stream()
                        .allMatch(
                                write -> Origin.isLocal(write.start().object()).isOnes());
        return silent ? defined.and(poison.not().or(beyond)) : defined;
    }

    /** What was treated as unknown code although LLVM knows it, or null. */
    @Nullable
    String unmodelled() {
        return Stream.concat(source.unmodelled.stream(), target.unmodelled.stream())
                .findFirst()
                .orElse(null);
    }
}
