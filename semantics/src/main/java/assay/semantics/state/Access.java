package assay.semantics.state;

import assay.ir.llvm.Metadata;
import assay.semantics.model.Marks;
import assay.semantics.term.Term;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A read or a write, kept for the rules that relate two of them.
 *
 * @param certain whether it is based on those parameters, and not merely may be
 * @param extent the bytes, unless an unknown function picks them
 * @param metadata that of the instruction, and of the calls around it
 */
public record Access(
        Term path,
        boolean write,
        Marks via,
        boolean certain,
        Function<Place, Term> covers,
        @Nullable Extent extent,
        List<Metadata.Attachment> metadata,
        Map<Metadata, Integer> scopeEpochs) {}
