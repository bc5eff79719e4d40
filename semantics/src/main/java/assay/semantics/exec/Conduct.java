package assay.semantics.exec;

import assay.semantics.state.Promise;
import assay.semantics.state.Run;
import assay.semantics.term.Shape;
import assay.semantics.term.Term;
import java.util.function.Predicate;

/** What one unknown call does, as inputs that depend on its key. */
record Conduct(Run run, Term key) {
    Term flag(String name) {
        return run.world.unknown(name, 1, Shape.RARE, key);
    }

    /** Whether the callee does something that its declaration leaves open. */
    Term does(boolean open, String name, Term forbidden) {
        Term flag = open ? flag(name) : run.no();
        run.undefinedIf(flag.and(forbidden), "the callee " + name + ", which an attribute rules out");
        return flag.and(forbidden.not());
    }

    Term anyPromise(Predicate<Promise> test) {
        return run.terms.bool(run.promises.stream().anyMatch(test));
    }
}
