package assay.optimizer.batch;

import assay.ir.edit.Lists;
import assay.optimizer.Compiler;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** Compares a compiler's work with that of another, which is taken as given. */
public final class Baseline {
    private Baseline() {}

    /** Holds of the piece's functions that the baseline compiles differently, or not at all. */
    public static Predicate<String> differences(Compiler baseline, Piece.Compiled piece) {
        Set<String> alike = new HashSet<>();
        for (Piece other : Batch.compile(baseline, piece.source())) {
            if (other instanceof Piece.Compiled compiled) {
                Changes changes = new Changes(piece.target(), compiled.target());
                alike.addAll(Lists.filter(other.functions(), function -> !changes.affect(function)));
            }
        }
        return function -> !alike.contains(function);
    }
}
