package assay.semantics.state;

import assay.ir.llvm.Instruction;
import assay.semantics.term.Term;
import assay.semantics.term.Terms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inputs on which something goes wrong, where, and in words. */
public record Hazard(
        Term condition, String reason, @Nullable Instruction instruction, int step) {
    public static Term any(Terms terms, List<Hazard> hazards) {
        List<Term> conditions = new ArrayList<>(hazards.size());
        for (Hazard hazard : hazards) {
            conditions.add(hazard.condition);
        }
        return terms.any(conditions);
    }
}
